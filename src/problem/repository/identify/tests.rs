use super::{Identity::*, *};

fn by_path(path: &str) -> Identity {
    identify(Path::new(path), "")
}

#[test]
fn a_number_is_read_from_each_layout_that_people_use() {
    for (path, number) in [
        ("백준/Silver/1783.\u{2005}병든\u{2005}나이트/병든\u{2005}나이트.kt", 1783),
        ("백준/Bronze/35097.\u{2005}2025/2025.js", 35097),
        ("백준/Bronze/1924.\u{2005}2007년/2007년.py", 1924),
        ("백준/Gold/12345.\u{2005}Codeforces/Codeforces.py", 12345),
        ("01xxx/01358.cpp", 1358),
        ("01000-01999/1358.c", 1358),
        ("01000/BOJ_1004.java", 1004),
        ("백준/200916/1004.어린왕자.py", 1004),
        ("src/greedy/Boj1783.JAVA", 1783),
        ("Q1916_2.java", 1916),
        ("11053v2.py", 11053),
        ("baekjoon/javascript/14002/1.js", 14002),
        ("DP/BOJ12865/u.py", 12865),
        ("2023/week08/Main_16926_배열돌리기1.java", 16926),
        ("[BOJ]10157_자리배정.py", 10157),
        ("10866번： 덱.py", 10866),
        ("12100_2048.c++", 12100),
        ("2023-01-05_1783.py", 1783),
        ("1105_boj_1783.py", 1783),
        ("1783/src/main.rs", 1783),
        ("leetcode-and-more/boj/1783.py", 1783),
        ("sweater/1783.py", 1783),
    ] {
        assert_eq!(by_path(path), Problem(number), "{path}");
        assert_eq!(by_path(&path.nfd().collect::<String>()), Problem(number), "{path}, decomposed");
    }
}

#[test]
fn another_judges_file_has_no_number() {
    for path in [
        "프로그래머스/1/12901.\u{2005}2016년/2016년.py",
        "Programmers/1783.py",
        "SWEA/D2/1004.\u{2005}x/x.java",
        "boj-study/codeup/1004.c",
        "LeetCode/1358.py",
        "week1/SWEA_1783.java",
        "Solution_2115_벌꿀채취.java",
    ] {
        assert_eq!(by_path(path), OtherJudge, "{path}");
        assert_eq!(by_path(&path.nfd().collect::<String>()), OtherJudge, "{path}, decomposed");
    }
}

#[test]
fn a_file_that_numbers_its_cases_is_not_taken_for_the_problem_of_its_number() {
    let path = Path::new("solutions/2026-08-12/medium/1215.java");
    for code in [
        r##"printf("#%d %d\n", tc, n)"##,
        r##"println("#" + test_case + " " + n)"##,
        r##"sb.append("#").append(t).append(" ")"##,
        "print(f'#{i + 1} {n}')",
        "print('#{} {}'.format(t, n))",
    ] {
        assert_eq!(identify(path, code), OtherJudge, "{code}");
        assert_eq!(identify(Path::new("boj/1215.py"), code), Problem(1215), "{code}");
    }
    for code in [r##"printf("Case #%d: ", t)"##, "print('#' + '.' * n)"] {
        assert_eq!(identify(path, code), Problem(1215), "{code}");
    }
}

#[test]
fn a_programmers_number_is_read_from_the_folder_the_name_or_a_link() {
    let judge = |path, text| function_judge(Path::new(path), text);
    let numbered = |number| Some(FunctionJudge::Programmers(Some(number)));
    assert_eq!(judge("프로그래머스/0/120802.\u{2005}합/합.py", ""), numbered(120_802));
    assert_eq!(judge("week1/PGS_42586.java", ""), numbered(42586));
    let link = "// school.programmers.co.kr/learn/courses/30/lessons/1845";
    assert_eq!(judge("a.js", link), numbered(1845));
    assert_eq!(judge("programmers/boj/12901.py", ""), None);
}

#[test]
fn a_date_a_range_or_a_stray_number_is_no_problem() {
    for path in [
        "2023/week08/a.py",
        "01000/a.py",
        "1000-1999/a.py",
        "2023-01/a.py",
        "200916/a.py",
        "/tmp/run-1783/a.py",
    ] {
        assert_eq!(by_path(path), Unknown, "{path}");
    }
    assert_eq!(by_path("1105_1783.py"), Ambiguous(1105, 1783));
}

#[test]
fn a_link_in_the_text_decides_only_where_the_path_does_not_disagree() {
    let link = "# https://www.acmicpc.net/problem/1783";
    assert_eq!(identify(Path::new("a.py"), link), Problem(1783));
    assert_eq!(identify(Path::new("1105_1783.py"), link), Problem(1783));
    assert_eq!(identify(Path::new("1358.py"), link), Conflict { path: 1358, text: 1783 });
    assert_eq!(identify(Path::new("a.py"), "boj.kr/1004 BOJ.KR/1358"), Ambiguous(1004, 1358));
    assert_eq!(identify(Path::new("a.py"), "http://boj.kr/1783ab90ff"), Unknown);
}

#[test]
fn a_program_that_numbers_its_cases_has_an_id_on_swea() {
    for text in ["print('#%d' % case, answer)", "print(f'#{t} {answer}')"] {
        assert_eq!(swea_id(Path::new("me/1783.py"), text).as_deref(), Some("swea/1783"), "{text}");
    }
}
