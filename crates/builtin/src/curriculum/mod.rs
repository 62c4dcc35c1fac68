//! The problems that courses set, one small file each. `docs/problems.md` shows how to add one.

mod collect;
mod prelude;
#[cfg(test)]
mod tests;

use super::Problem;

mod p10026_colour_blindness;
mod p1003_fibonacci_calls;
mod p10093_numbers_between;
mod p1012_organic_cabbage;
mod p10162_microwave;
mod p10171_cat;
mod p1074_z_order;
mod p10773_zero;
mod p10844_stair_numbers;
mod p10845_queue;
mod p10871_less_than_x;
mod p10989_sort_numbers_3;
mod p10998_product;
mod p11047_coins;
mod p11050_binomial;
mod p11053_increasing_subsequence;
mod p11057_rising_numbers;
mod p11279_max_heap;
mod p11286_absolute_heap;
mod p11399_atm;
mod p11404_floyd;
mod p1149_rgb_street;
mod p1158_josephus;
mod p11650_sort_points;
mod p11659_range_sums;
mod p11663_points_on_segments;
mod p11724_components;
mod p11725_tree_parents;
mod p11726_tiling;
mod p11727_tiling_with_squares;
mod p1240_tree_distances;
mod p1244_switches;
mod p1260_dfs_and_bfs;
mod p12865_knapsack;
mod p12919_a_and_b_2;
mod p13300_room_assignment;
mod p13335_trucks;
mod p1436_director_shom;
mod p14502_laboratory;
mod p1463_make_one;
mod p14888_inserting_operators;
mod p14921_mixing_solutions;
mod p14929_sum_of_products;
mod p14956_philosophers_walk;
mod p1497_guitar_concert;
mod p1520_downhill_paths;
mod p15312_name_match;
mod p1541_lost_parentheses;
mod p15552_fast_sums;
mod p15649_arrangements;
mod p15650_combinations;
mod p15651_sequences_with_repeats;
mod p15652_combinations_with_repeats;
mod p15654_arrangements_of_given_numbers;
mod p15657_given_numbers_with_repeats;
mod p15661_link_and_start;
mod p15683_surveillance;
mod p15721_chanting_game;
mod p15787_galaxy_trains;
mod p16165_girl_groups;
mod p16234_migration;
mod p16439_three_chickens;
mod p16508_textbooks;
mod p1654_cutting_cables;
mod p16916_substring;
mod p16937_two_stickers;
mod p1697_hide_and_seek;
mod p16985_cube_maze;
mod p1713_candidates;
mod p1715_merge_cards;
mod p1719_parcel_routes;
mod p17281_baseball;
mod p1744_pair_numbers;
mod p1749_best_submatrix;
mod p1753_shortest_paths;
mod p17822_rotating_discs;
mod p17837_new_game;
mod p1790_joined_numbers;
mod p1806_partial_sum;
mod p18116_robot_assembly;
mod p18312_clock_times;
mod p18430_boomerangs;
mod p18511_largest_number;
mod p18808_stickers;
mod p18809_garden;
mod p1912_largest_run_sum;
mod p1913_snail;
mod p1920_find_numbers;
mod p19237_adult_sharks;
mod p19238_start_taxi;
mod p1931_meeting_room;
mod p1932_integer_triangle;
mod p1934_least_common_multiple;
mod p19583_online_meeting;
mod p19637_titles_by_power;
mod p1991_tree_traversal;
mod p20053_minimum_maximum_2;
mod p20057_tornado;
mod p20058_firestorm;
mod p20061_monominodomino;
mod p20154_stroke_game;
mod p20164_odd_digits;
mod p20165_dominoes;
mod p20166_string_hell;
mod p20304_safest_password;
mod p20436_two_finger_typing;
mod p20437_string_game_2;
mod p20444_paper_and_scissors;
mod p20546_miracle_trading;
mod p21275_two_bases;
mod p21276_family_trees;
mod p2156_wine_tasting;
mod p21610_rain_spell;
mod p2164_last_card;
mod p2178_maze;
mod p21918_light_bulbs;
mod p21919_lcm_of_primes;
mod p21920_coprime_average;
mod p21921_blog;
mod p21939_problem_recommender;
mod p21942_parts_ledger;
mod p21944_problem_recommender;
mod p2206_break_a_wall;
mod p22858_undoing_shuffles;
mod p22864_fatigue;
mod p2293_coin_combinations;
mod p23288_rolling_die_2;
mod p23290_fish_copying;
mod p2346_popping_balloons;
mod p2440_stars_3;
mod p2445_stars_8;
mod p2446_stars_9;
mod p2448_stars_11;
mod p2461_representatives;
mod p2468_safe_areas;
mod p2478_lock;
mod p2480_three_dice;
mod p2512_budget;
mod p2562_maximum;
mod p2576_odd_numbers;
mod p2579_climbing_stairs;
mod p2589_treasure_island;
mod p2606_virus;
mod p2611_car_race;
mod p2630_coloured_paper;
mod p2667_housing_estates;
mod p2750_sort_numbers;
mod p2751_sort_numbers_2;
mod p2752_sort_three;
mod p2800_remove_brackets;
mod p2805_cutting_trees;
mod p2839_sugar_delivery;
mod p3107_ipv6;
mod p3343_roses;
mod p3613_java_vs_cpp;
mod p3687_matchsticks;
mod p4396_minesweeper;
mod p4796_camping;
mod p5014_elevator;
mod p5373_cubing;
mod p5446_disk_full;
mod p5547_illumination;
mod p5585_change;
mod p6581_html;
mod p6603_lotto;
mod p7432_disk_tree;
mod p7569_stacked_tomatoes;
mod p7576_tomatoes;
mod p8393_sum;
mod p9012_parentheses;
mod p9046_decryption;
mod p9095_sums_of_one_two_three;
mod p9202_boggle;
mod p9461_padovan;
mod p9655_stone_game;
mod p9657_stone_game_3;
mod p9663_queens;

collect::problems! {
    p1003_fibonacci_calls,
    p1012_organic_cabbage,
    p1074_z_order,
    p1149_rgb_street,
    p1158_josephus,
    p1240_tree_distances,
    p1244_switches,
    p1260_dfs_and_bfs,
    p1436_director_shom,
    p1463_make_one,
    p1497_guitar_concert,
    p1520_downhill_paths,
    p1541_lost_parentheses,
    p1654_cutting_cables,
    p1697_hide_and_seek,
    p1713_candidates,
    p1715_merge_cards,
    p1719_parcel_routes,
    p1744_pair_numbers,
    p1749_best_submatrix,
    p1753_shortest_paths,
    p1790_joined_numbers,
    p1806_partial_sum,
    p1912_largest_run_sum,
    p1913_snail,
    p1920_find_numbers,
    p1931_meeting_room,
    p1932_integer_triangle,
    p1934_least_common_multiple,
    p1991_tree_traversal,
    p2156_wine_tasting,
    p2164_last_card,
    p2178_maze,
    p2206_break_a_wall,
    p2293_coin_combinations,
    p2346_popping_balloons,
    p2440_stars_3,
    p2445_stars_8,
    p2446_stars_9,
    p2448_stars_11,
    p2461_representatives,
    p2468_safe_areas,
    p2478_lock,
    p2480_three_dice,
    p2512_budget,
    p2562_maximum,
    p2576_odd_numbers,
    p2579_climbing_stairs,
    p2589_treasure_island,
    p2606_virus,
    p2611_car_race,
    p2630_coloured_paper,
    p2667_housing_estates,
    p2750_sort_numbers,
    p2751_sort_numbers_2,
    p2752_sort_three,
    p2800_remove_brackets,
    p2805_cutting_trees,
    p2839_sugar_delivery,
    p3107_ipv6,
    p3343_roses,
    p3613_java_vs_cpp,
    p3687_matchsticks,
    p4396_minesweeper,
    p4796_camping,
    p5014_elevator,
    p5373_cubing,
    p5446_disk_full,
    p5547_illumination,
    p5585_change,
    p6581_html,
    p6603_lotto,
    p7432_disk_tree,
    p7569_stacked_tomatoes,
    p7576_tomatoes,
    p8393_sum,
    p9012_parentheses,
    p9046_decryption,
    p9095_sums_of_one_two_three,
    p9202_boggle,
    p9461_padovan,
    p9655_stone_game,
    p9657_stone_game_3,
    p9663_queens,
    p10026_colour_blindness,
    p10093_numbers_between,
    p10162_microwave,
    p10171_cat,
    p10773_zero,
    p10844_stair_numbers,
    p10845_queue,
    p10871_less_than_x,
    p10989_sort_numbers_3,
    p10998_product,
    p11047_coins,
    p11050_binomial,
    p11053_increasing_subsequence,
    p11057_rising_numbers,
    p11279_max_heap,
    p11286_absolute_heap,
    p11399_atm,
    p11404_floyd,
    p11650_sort_points,
    p11659_range_sums,
    p11663_points_on_segments,
    p11724_components,
    p11725_tree_parents,
    p11726_tiling,
    p11727_tiling_with_squares,
    p12865_knapsack,
    p12919_a_and_b_2,
    p13300_room_assignment,
    p13335_trucks,
    p14502_laboratory,
    p14888_inserting_operators,
    p14921_mixing_solutions,
    p14929_sum_of_products,
    p14956_philosophers_walk,
    p15312_name_match,
    p15552_fast_sums,
    p15649_arrangements,
    p15650_combinations,
    p15651_sequences_with_repeats,
    p15652_combinations_with_repeats,
    p15654_arrangements_of_given_numbers,
    p15657_given_numbers_with_repeats,
    p15661_link_and_start,
    p15683_surveillance,
    p15721_chanting_game,
    p15787_galaxy_trains,
    p16165_girl_groups,
    p16234_migration,
    p16439_three_chickens,
    p16508_textbooks,
    p16916_substring,
    p16937_two_stickers,
    p16985_cube_maze,
    p17281_baseball,
    p17822_rotating_discs,
    p17837_new_game,
    p18116_robot_assembly,
    p18312_clock_times,
    p18430_boomerangs,
    p18511_largest_number,
    p18808_stickers,
    p18809_garden,
    p19237_adult_sharks,
    p19238_start_taxi,
    p19583_online_meeting,
    p19637_titles_by_power,
    p20053_minimum_maximum_2,
    p20057_tornado,
    p20058_firestorm,
    p20061_monominodomino,
    p20154_stroke_game,
    p20164_odd_digits,
    p20165_dominoes,
    p20166_string_hell,
    p20304_safest_password,
    p20436_two_finger_typing,
    p20437_string_game_2,
    p20444_paper_and_scissors,
    p20546_miracle_trading,
    p21275_two_bases,
    p21276_family_trees,
    p21610_rain_spell,
    p21918_light_bulbs,
    p21919_lcm_of_primes,
    p21920_coprime_average,
    p21921_blog,
    p21939_problem_recommender,
    p21942_parts_ledger,
    p21944_problem_recommender,
    p22858_undoing_shuffles,
    p22864_fatigue,
    p23288_rolling_die_2,
    p23290_fish_copying,
}
