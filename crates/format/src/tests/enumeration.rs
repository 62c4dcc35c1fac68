use super::{examples, format};

fn all(source: &str, most: usize) -> Option<Vec<String>> {
    format(source).all_inputs(most)
}

#[test]
fn a_small_format_lists_every_input_with_the_shortest_first() {
    let numbers: Vec<_> = (1..=14).map(|number| format!("{number}\n")).collect();
    assert_eq!(all("N\n1 <= N < 15", 14), Some(numbers));
    assert_eq!(all("x\nx in {-7, 3, 10^9}", 9).unwrap(), ["3\n", "-7\n", "1000000000\n"]);
    assert_eq!(all("one of:\n 1\n 2 x\nx in 4..5", 9).unwrap(), ["1\n", "2 4\n", "2 5\n"]);
}

#[test]
fn the_inputs_are_as_many_as_counting_says() {
    for (source, count) in [
        ("a b\n1 <= a <= b <= 10", 55),
        ("a b\n-3 <= a, b <= 3\na != b", 42),
        ("N\nA[N]\nN in 0..3\nA in 1..3", 1 + 3 + 9 + 27),
        ("N\nP[N]\nN in 1..5\npermutation(P)", 1 + 2 + 6 + 24 + 120),
        ("A[4]\nA in 1..5\nsorted(A)", 70),
        ("A[3]\nA in 0..9\nsum(A) == 4", 15),
        ("S\nS in [ab]\nlen(S) <= 4", 2 + 4 + 8 + 16),
        ("repeat 3: u v\ntree(u, v) on 1..4\nu < v", 16 * 6),
        ("repeat 2:\n one of:\n  1\n  2 x\nx in 1..2", 9),
    ] {
        let inputs = all(source, count).unwrap_or_else(|| panic!("{source}"));
        assert_eq!(inputs.len(), count, "{source}");
        assert!(inputs.windows(2).all(|pair| pair[0] != pair[1]), "{source}");
        assert!(inputs.iter().all(|input| format(source).validate(input).is_ok()), "{source}");
        assert_eq!(all(source, count - 1), None, "{source}");
    }
}

#[test]
fn a_large_or_narrowed_space_is_not_listed() {
    assert_eq!(all("N\n1 <= N\ngenerate N <= 5", 100), None);
    assert_eq!(all("N\nA[N]\nN in 1..10^6\nA == 1", 1_000_000), None);
    assert!(examples().iter().all(|(_, format)| format.all_inputs(1_000_000).is_none()));
}

#[test]
fn the_smallest_inputs_hold_every_short_list_of_low_values() {
    let inputs = format("N\nA[N]\nN in 1..10^5\nA in 1..10^9").smallest_inputs(50);
    assert_eq!((inputs.len(), inputs[0].as_str()), (50, "1\n1\n"));
    let short = all("N\nA[N]\nN in 1..3\nA in 1..3", 50).unwrap();
    assert!(short.iter().all(|input| inputs.contains(input)));
    assert_eq!(format("x\n|x| <= 99").smallest_inputs(3), ["0\n", "1\n", "-1\n"]);
    assert_eq!(format("x\nx in 1..2").smallest_inputs(9), ["1\n", "2\n"]);
}

#[test]
fn the_smallest_inputs_of_every_example_are_valid() {
    for (name, format) in examples() {
        let inputs = format.smallest_inputs(20);
        assert!(!inputs.is_empty(), "{name}");
        assert!(inputs.iter().all(|input| format.validate(input).is_ok()), "{name}");
    }
}
