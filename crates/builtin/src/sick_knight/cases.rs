//! Boards where the case changes, and boards too large for a careless type.

use banrye_format::Random;

use super::solution::read;
use crate::problem::between;

const LONGEST_SIDE: u32 = 2_000_000_000;

fn write((height, width): (u32, u32)) -> String {
    format!("{height} {width}\n")
}

fn boards(heights: &[u32], widths: &[u32]) -> Vec<String> {
    let rows = heights.iter().map(|&height| widths.iter().map(move |&width| (height, width)));
    rows.flatten().map(write).collect()
}

/// Makes one side short on one board in three, since every case but the last has a short side.
pub(super) fn steer(input: String, random: &mut Random) -> String {
    let (height, width) = read(&input);
    match between(random, 0, 5) {
        0 => write((between(random, 1, 3) as u32, width)),
        1 => write((height, between(random, 1, 8) as u32)),
        _ => input,
    }
}

pub(super) fn edges() -> Vec<String> {
    // Where 8 and 16 bits end, and where a float first rounds M, and M − 2.
    let limits = [1 << 7, 1 << 8, 1 << 15, 1 << 16, 1 << 24];
    let past_limits: Vec<_> = limits.iter().flat_map(|limit| [limit + 1, limit + 3]).collect();
    [
        boards(&[1, 2, 3, 4], &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
        boards(&[5, 7, 9], &[1, 4, 6, 7]),
        boards(&[10], &[2, 7]),
        boards(&[3], &past_limits),
        boards(&[1 << 8, 1 << 15, 1 << 16], &[2]),
        boards(&[1, 2, 3], &[LONGEST_SIDE - 1, LONGEST_SIDE]),
        boards(&[LONGEST_SIDE], &[1, 2, 6, 7, LONGEST_SIDE]),
        // N·M passes 2^31 and reaches 2^32; N + M reaches 2^31.
        [(46_341, 46_341), (1 << 16, 1 << 16), ((1 << 31) - LONGEST_SIDE, LONGEST_SIDE)]
            .map(write)
            .into(),
    ]
    .concat()
}

/// Both sides of every border in the case table, and each case again on a huge board.
pub(super) fn telling() -> Vec<String> {
    [
        boards(&[1], &[1, 2, 3, 7, 8, LONGEST_SIDE]),
        boards(&[2, 3], &[1, 2, 3, 4, 5, 6, 7, 8, 9, 100, LONGEST_SIDE - 1, LONGEST_SIDE]),
        boards(&[4, LONGEST_SIDE - 1], &[1, 2, 3, 5, 6, 7, 8]),
        boards(&[5, 6, 7, 8], &[4, 7]),
        boards(&[LONGEST_SIDE], &[LONGEST_SIDE]),
    ]
    .concat()
}
