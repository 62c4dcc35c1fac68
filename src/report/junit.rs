//! An audit as JUnit XML: one suite, and a test for each file.

use std::{path::Path, time::Duration};

use banrye_base::{messages::Locale, text};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::audit::{Audit, Standing, shown};

pub fn audit(audit: &Audit, locale: Locale) -> String {
    let mut suite = TestSuite::new("banrye audit");
    for result in &audit.results {
        let (digest, standing) = (&result.report, Standing::of(result));
        let story = digest.story(locale);
        let mut status = match standing {
            Standing::Passed => TestCaseStatus::success(),
            // JUnit has no word for a pass that means little, or for a failure that is in doubt.
            Standing::Weak | Standing::KnownWrong => TestCaseStatus::skipped(),
            Standing::Disputed | Standing::Mislabelled => {
                TestCaseStatus::non_success(NonSuccessKind::Error)
            }
            _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
        };
        let message = if matches!(standing, Standing::Wrong | Standing::Disputed | Standing::Weak) {
            story.headline.clone()
        } else {
            standing.name().text(locale)
        };
        status
            .set_type(digest.verdict().code())
            .set_message(message)
            .set_description(story.plain(locale));
        let mut test = test(&result.path, &digest.problem(), status);
        test.set_time(Duration::from_secs_f64(digest.check.seconds));
        suite.add_test_case(test);
    }
    for file in &audit.skipped {
        let mut status = TestCaseStatus::skipped();
        status.set_message(text::escape(file.reason.text(locale)));
        suite.add_test_case(test(
            &file.path,
            &text::escape(file.problem.as_deref().unwrap_or("-")),
            status,
        ));
    }
    let mut report = Report::new("banrye");
    report.set_time(audit.elapsed).add_test_suite(suite);
    report.to_string().expect("writing to a string succeeds")
}

fn test(path: &Path, problem: &str, status: TestCaseStatus) -> TestCase {
    let mut test = TestCase::new(shown(path), status);
    test.set_classname(problem);
    test
}
