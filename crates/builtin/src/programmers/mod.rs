//! The problems of Programmers, one small file each. `docs/problems.md` shows how to add one.

#[cfg(test)]
mod checks;
mod prelude;

use std::sync::LazyLock;

use super::Problem;

mod p118666_personality_test;
mod p118667_equal_queues;
mod p118668_coding_practice;
mod p118669_hiking_course;
mod p12900_domino_tilings;
mod p12906_no_repeats;
mod p12909_balanced_parentheses;
mod p12911_next_larger_number;
mod p12913_hopscotch;
mod p12914_long_jump;
mod p12918_string_basics;
mod p12924_consecutive_sums;
mod p12926_caesar_cipher;
mod p12927_overtime_fatigue;
mod p12930_alternating_case;
mod p12939_largest_and_smallest;
mod p12941_least_sum_of_products;
mod p12945_fibonacci_number;
mod p12949_matrix_product;
mod p12951_jaden_case;
mod p12953_least_common_multiple;
mod p12973_removing_pairs;
mod p12978_delivery;
mod p12980_jumps_and_teleports;
mod p12981_word_chain;
mod p12985_tournament_meeting;
mod p131127_discount_days;
mod p131130_solitary_box_game;
mod p131701_sums_around_a_circle;
mod p131704_parcels;
mod p132265_cutting_a_roll_cake;
mod p132266_return_to_base;
mod p133502_making_burgers;
mod p135807_dividing_cards;
mod p135808_apple_boxes;
mod p136798_knights_weapons;
mod p138476_tangerine_box;
mod p140108_balanced_pieces;
mod p142085_defence_game;
mod p147354_table_hash;
mod p147355_small_substrings;
mod p148653_magic_lift;
mod p150365_maze_escape_commands;
mod p150366_merged_cells;
mod p150367_trees_as_numbers;
mod p150368_emoticon_sale;
mod p150369_deliveries_and_pickups;
mod p150370_expired_records;
mod p152995_staff_review;
mod p154538_number_conversion;
mod p154539_next_greater_number;
mod p154540_desert_islands;
mod p155651_hotel_rooms;
mod p159993_lever_maze;
mod p159994_two_decks_of_cards;
mod p160585_solo_tic_tac_toe;
mod p161989_repainting_a_wall;
mod p161990_desktop_cleanup;
mod p17677_news_clustering;
mod p17678_shuttle_bus;
mod p17679_friends_blocks;
mod p17680_cache;
mod p17681_secret_map;
mod p17682_dart_game;
mod p17683_that_song_just_now;
mod p17684_lzw_compression;
mod p17686_file_name_order;
mod p17687_counting_in_a_base;
mod p178870_shortest_run_with_sum;
mod p181188_interception_system;
mod p1829_colouring_book;
mod p1843_best_parentheses;
mod p1844_game_map;
mod p1845_monster_kinds;
mod p258705_mountain_tilings;
mod p258711_doughnuts_and_bars;
mod p258712_most_gifts;
mod p42576_missing_runner;
mod p42577_phone_book;
mod p42578_outfits;
mod p42579_best_album;
mod p42583_trucks_on_a_bridge;
mod p42584_stock_prices;
mod p42586_feature_releases;
mod p42587_process_queue;
mod p42626_spicier;
mod p42627_disk_controller;
mod p42628_double_ended_queue;
mod p42746_largest_number;
mod p42747_h_index;
mod p42748_k_th_number;
mod p42839_primes_from_digits;
mod p42840_mock_exam;
mod p42842_carpet;
mod p42860_joystick;
mod p42861_island_bridges;
mod p42862_gym_clothes;
mod p42883_digit_removal;
mod p42884_speed_cameras;
mod p42885_lifeboats;
mod p42888_open_chat_room;
mod p42889_failure_rates;
mod p42890_candidate_keys;
mod p42892_tree_from_points;
mod p42895_expressing_with_n;
mod p42897_burglary;
mod p42898_way_to_school;
mod p43105_number_triangle;
mod p43162_networks;
mod p43163_word_ladder;
mod p43164_travel_route;
mod p43165_target_number;
mod p43236_stepping_stones;
mod p43238_immigration_desks;
mod p49189_farthest_nodes;
mod p49191_boxing_ranks;
mod p49993_skill_trees;
mod p49994_paths_walked;
mod p60057_repeated_pieces;
mod p60058_bracket_conversion;
mod p60059_lock_and_key;
mod p60060_lyrics_search;
mod p60062_wall_inspection;
mod p64061_claw_machine;
mod p64064_banned_users;
mod p64065_tuple;
mod p67256_keypad_thumbs;
mod p67257_largest_expression;
mod p67258_gem_shopping;
mod p67259_race_track;
mod p68645_triangle_spiral;
mod p68936_quadtree_counts;
mod p70129_binary_conversions;
mod p72410_suggested_id;
mod p72411_set_menus;
mod p72412_applicant_search;
mod p72413_shared_taxi;
mod p72414_advert_placement;
mod p72415_matching_cards;
mod p72416_workshop_attendees;
mod p76502_rotated_brackets;
mod p77484_lottery_ranks;
mod p77485_rotating_borders;
mod p81301_spelled_digits;
mod p81302_social_distancing;
mod p81303_table_editing;
mod p82612_money_short;
mod p84021_puzzle_pieces;
mod p84512_vowel_dictionary;
mod p86491_smallest_wallet;
mod p86971_power_grid_split;
mod p87390_square_array_slice;
mod p87694_item_pickup;
mod p87946_dungeon_fatigue;
mod p92334_report_results;
mod p92335_primes_in_base_k;
mod p92341_parking_fees;
mod p92342_archery_contest;
mod p92343_sheep_and_wolves;
mod p92344_standing_buildings;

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
            #[ignore = "slow, so only CI runs it"]
            fn $module() {
                super::checks::largest_inputs(&super::$module::PROBLEM);
            })+
        }
    };
}

problems! {
    p1829_colouring_book,
    p1843_best_parentheses,
    p1844_game_map,
    p1845_monster_kinds,
    p12900_domino_tilings,
    p12906_no_repeats,
    p12909_balanced_parentheses,
    p12911_next_larger_number,
    p12913_hopscotch,
    p12914_long_jump,
    p12918_string_basics,
    p12924_consecutive_sums,
    p12926_caesar_cipher,
    p12927_overtime_fatigue,
    p12930_alternating_case,
    p12939_largest_and_smallest,
    p12941_least_sum_of_products,
    p12945_fibonacci_number,
    p12949_matrix_product,
    p12951_jaden_case,
    p12953_least_common_multiple,
    p12973_removing_pairs,
    p12978_delivery,
    p12980_jumps_and_teleports,
    p12981_word_chain,
    p12985_tournament_meeting,
    p17677_news_clustering,
    p17678_shuttle_bus,
    p17679_friends_blocks,
    p17680_cache,
    p17681_secret_map,
    p17682_dart_game,
    p17683_that_song_just_now,
    p17684_lzw_compression,
    p17686_file_name_order,
    p17687_counting_in_a_base,
    p42576_missing_runner,
    p42577_phone_book,
    p42578_outfits,
    p42579_best_album,
    p42583_trucks_on_a_bridge,
    p42584_stock_prices,
    p42586_feature_releases,
    p42587_process_queue,
    p42626_spicier,
    p42627_disk_controller,
    p42628_double_ended_queue,
    p42746_largest_number,
    p42747_h_index,
    p42748_k_th_number,
    p42839_primes_from_digits,
    p42840_mock_exam,
    p42842_carpet,
    p42860_joystick,
    p42861_island_bridges,
    p42862_gym_clothes,
    p42883_digit_removal,
    p42884_speed_cameras,
    p42885_lifeboats,
    p42888_open_chat_room,
    p42889_failure_rates,
    p42890_candidate_keys,
    p42892_tree_from_points,
    p42895_expressing_with_n,
    p42897_burglary,
    p42898_way_to_school,
    p43105_number_triangle,
    p43162_networks,
    p43163_word_ladder,
    p43164_travel_route,
    p43165_target_number,
    p43236_stepping_stones,
    p43238_immigration_desks,
    p49189_farthest_nodes,
    p49191_boxing_ranks,
    p49993_skill_trees,
    p49994_paths_walked,
    p60057_repeated_pieces,
    p60058_bracket_conversion,
    p60059_lock_and_key,
    p60060_lyrics_search,
    p60062_wall_inspection,
    p64061_claw_machine,
    p64064_banned_users,
    p64065_tuple,
    p67256_keypad_thumbs,
    p67257_largest_expression,
    p67258_gem_shopping,
    p67259_race_track,
    p68645_triangle_spiral,
    p68936_quadtree_counts,
    p70129_binary_conversions,
    p72410_suggested_id,
    p72411_set_menus,
    p72412_applicant_search,
    p72413_shared_taxi,
    p72414_advert_placement,
    p72415_matching_cards,
    p72416_workshop_attendees,
    p76502_rotated_brackets,
    p77484_lottery_ranks,
    p77485_rotating_borders,
    p81301_spelled_digits,
    p81302_social_distancing,
    p81303_table_editing,
    p82612_money_short,
    p84021_puzzle_pieces,
    p84512_vowel_dictionary,
    p86491_smallest_wallet,
    p86971_power_grid_split,
    p87390_square_array_slice,
    p87694_item_pickup,
    p87946_dungeon_fatigue,
    p92334_report_results,
    p92335_primes_in_base_k,
    p92341_parking_fees,
    p92342_archery_contest,
    p92343_sheep_and_wolves,
    p92344_standing_buildings,
    p118666_personality_test,
    p118667_equal_queues,
    p118668_coding_practice,
    p118669_hiking_course,
    p131127_discount_days,
    p131130_solitary_box_game,
    p131701_sums_around_a_circle,
    p131704_parcels,
    p132265_cutting_a_roll_cake,
    p132266_return_to_base,
    p133502_making_burgers,
    p135807_dividing_cards,
    p135808_apple_boxes,
    p136798_knights_weapons,
    p138476_tangerine_box,
    p140108_balanced_pieces,
    p142085_defence_game,
    p147354_table_hash,
    p147355_small_substrings,
    p148653_magic_lift,
    p150365_maze_escape_commands,
    p150366_merged_cells,
    p150367_trees_as_numbers,
    p150368_emoticon_sale,
    p150369_deliveries_and_pickups,
    p150370_expired_records,
    p152995_staff_review,
    p154538_number_conversion,
    p154539_next_greater_number,
    p154540_desert_islands,
    p155651_hotel_rooms,
    p159993_lever_maze,
    p159994_two_decks_of_cards,
    p160585_solo_tic_tac_toe,
    p161989_repainting_a_wall,
    p161990_desktop_cleanup,
    p178870_shortest_run_with_sum,
    p181188_interception_system,
    p258705_mountain_tilings,
    p258711_doughnuts_and_bars,
    p258712_most_gifts,
}
