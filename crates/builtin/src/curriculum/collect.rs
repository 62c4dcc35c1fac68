//! Turns the list of modules into problems and tests.
//!
//! The macro leaves the `mod` lines to the list, because rustfmt does not follow a macro's modules.

/// Collects the modules' problems in `ALL`, and gives each problem its tests.
macro_rules! problems {
    ($($module:ident,)+) => {
        pub(super) static ALL: [Problem; MODULES.len()] =
            [$(Problem::new($module::PROBLEM, include_str!(concat!(stringify!($module), ".rs")))),+];

        const MODULES: &[&str] = &[$(stringify!($module)),+];

        #[cfg(test)]
        mod is_right_on_small_inputs {
            $(#[test]
            fn $module() {
                super::tests::check_small_inputs(super::$module::PROBLEM.id);
            })+
        }

        #[cfg(test)]
        mod copes_with_the_largest_inputs {
            $(#[test]
            #[ignore = "slow, so only CI runs it"]
            fn $module() {
                super::tests::check_largest_inputs(super::$module::PROBLEM.id);
            })+
        }
    };
}

pub(super) use problems;
