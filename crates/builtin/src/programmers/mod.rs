//! The problems of Programmers, one small file each. `docs/problems.md` shows how to add one.

#[cfg(test)]
mod checks;
mod prelude;

use std::sync::LazyLock;

use super::Problem;

mod p42586_feature_releases;

/// Collects the modules' problems in `ALL`, and gives each problem its tests.
macro_rules! problems {
    ($($module:ident,)+) => {
        pub(super) static ALL: LazyLock<Vec<Problem>> = LazyLock::new(|| {
            vec![$(Problem::of_function(&$module::PROBLEM, include_str!(concat!(stringify!($module), ".rs")))),+]
        });

        #[cfg(test)]
        mod is_right_on_small_inputs {
            $(#[test]
            fn $module() {
                super::checks::small_inputs(&super::$module::PROBLEM);
            })+
        }

        #[cfg(test)]
        mod copes_with_the_largest_inputs {
            $(#[test]
            #[ignore = "slow in a debug build"]
            fn $module() {
                super::checks::largest_inputs(&super::$module::PROBLEM);
            })+
        }
    };
}

problems! {
    p42586_feature_releases,
}
