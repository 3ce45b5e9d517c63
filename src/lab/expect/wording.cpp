#include "lab/expect/wording.hpp"

#include <fmt/format.h>

namespace kite::lab {
namespace {

struct Wording {
  std::string_view gauge;
  const char* too_low;
  const char* too_high;
};

constexpr std::array kWordings{
    Wording{"state", "Was in the state {value} at {time:.1f} s", "Was in the state {value} at {time:.1f} s"},
    Wording{"distance", "Came within {value} of the player at {time:.1f} s",
            "Was {value} from the player at {time:.1f} s"},
    Wording{"distance_spread", "Had varied its distance by only {value} at {time:.1f} s",
            "Had varied its distance by {value} at {time:.1f} s"},
    Wording{"walk_distance", "Was a walk of only {value} from the player at {time:.1f} s",
            "Was a walk of {value} from the player at {time:.1f} s"},
    Wording{"past_max", "Was only {value} past its Max distance at {time:.1f} s",
            "Fell {value} past its Max distance at {time:.1f} s"},
    Wording{"angle", "Was too far behind, {value} round from the player's back, at {time:.1f} s",
            "Was too far forward, {value} round from the player's back, at {time:.1f} s"},
    Wording{"ahead", "Was too far back, {value} ahead of the player, at {time:.1f} s",
            "Was too far forward, {value} ahead of the player, at {time:.1f} s"},
    Wording{"to_the_left", "Was too far right, {value} to the player's left, at {time:.1f} s",
            "Was too far left, {value} to the player's left, at {time:.1f} s"},
    Wording{"x", "Had an x of only {value} at {time:.1f} s", "Had an x as high as {value} at {time:.1f} s"},
    Wording{"y", "Had a y of only {value} at {time:.1f} s", "Had a y as high as {value} at {time:.1f} s"},
    Wording{"height", "Was only {value} up at {time:.1f} s", "Was as high as {value} at {time:.1f} s"},
    Wording{"height_gap", "Was only {value} above or below the player at {time:.1f} s",
            "Was {value} above or below the player at {time:.1f} s"},
    Wording{"height_step", "Rose or fell by only {value} in a tick at {time:.1f} s",
            "Rose or fell by {value} in one tick at {time:.1f} s"},
    Wording{"people_gap", "Came within {value} of a passer-by at {time:.1f} s",
            "Was {value} from the nearest passer-by at {time:.1f} s"},
    Wording{"gait", "Was in too slow a gait at {time:.1f} s", "Was in too fast a gait at {time:.1f} s"},
    Wording{"off_path", "Kept within {value} of the player's path at {time:.1f} s",
            "Strayed {value} from the player's path at {time:.1f} s"},
    Wording{"spacing", "Came within {value} of another follower at {time:.1f} s",
            "Was {value} from the nearest follower at {time:.1f} s"},
    Wording{"speed", "Moved at only {value} at {time:.1f} s", "Moved at {value} at {time:.1f} s"},
    Wording{"speed_spread", "Had varied its speed by only {value} at {time:.1f} s",
            "Had varied its speed by {value} at {time:.1f} s"},
    Wording{"pace_past_max", "Gained only {value} on the player while past Max at {time:.1f} s",
            "Gained {value} on the player while past Max at {time:.1f} s"},
    Wording{"acceleration", "Accelerated at only {value} at {time:.1f} s", "Accelerated at {value} at {time:.1f} s"},
    Wording{"speeding_up", "Sped up at only {value} at {time:.1f} s", "Sped up at {value} at {time:.1f} s"},
    Wording{"cornering", "Cornered at only {value} at {time:.1f} s", "Cornered at {value} at {time:.1f} s"},
    Wording{"slip", "Moved only {value} off the line of its body at {time:.1f} s",
            "Slid {value} off the line of its body at {time:.1f} s"},
    Wording{"smooth_acceleration", "Accelerated at only {value} at {time:.1f} s",
            "Accelerated at {value} at {time:.1f} s"},
    Wording{"jerk", "Had a jerk of only {value} at {time:.1f} s", "Jolted at {value} at {time:.1f} s"},
    Wording{"accel_p95", "Had seldom accelerated past {value} at {time:.1f} s",
            "Had often accelerated at {value} at {time:.1f} s"},
    Wording{"jolts", "Had jolted too seldom at {time:.1f} s", "Jolted at {time:.1f} s"},
    Wording{"jolts_per_minute", "Had jolted only {value} times a minute at {time:.1f} s",
            "Had jolted {value} times a minute at {time:.1f} s"},
    Wording{"surges", "Had surged too seldom at {time:.1f} s", "Surged forward at {time:.1f} s"},
    Wording{"in_aim_share", "Had spent a share of only {value} of the time in the player's aim at {time:.1f} s",
            "Had spent a share of {value} of the time in the player's aim at {time:.1f} s"},
    Wording{"blocks_view_share", "Had blocked the view for a share of only {value} of the time at {time:.1f} s",
            "Had blocked the view for a share of {value} of the time at {time:.1f} s"},
    Wording{"turn_rate", "Turned at only {value} at {time:.1f} s", "Turned at {value} at {time:.1f} s"},
    Wording{"facing_off_player", "Faced only {value} away from the player at {time:.1f} s",
            "Faced {value} away from the player at {time:.1f} s"},
    Wording{"facing", "Faced too far clockwise, towards {value}, at {time:.1f} s",
            "Faced too far counter-clockwise, towards {value}, at {time:.1f} s"},
    Wording{"neck", "Turned its head only {value} at {time:.1f} s", "Turned its head {value} at {time:.1f} s"},
    Wording{"gaze_off_player", "Looked only {value} away from the player at {time:.1f} s",
            "Looked {value} away from the player at {time:.1f} s"},
    Wording{"off_line", "Was only {value} off the player's line at {time:.1f} s",
            "Was {value} off the player's line at {time:.1f} s"},
    Wording{"goal_distance", "Was already within {value} of where it was sent at {time:.1f} s",
            "Was {value} from where it was sent at {time:.1f} s"},
    Wording{"seconds_short_of_goal", "Had been kept from its goal for only {value} at {time:.1f} s",
            "Had got no nearer to its goal for {value} at {time:.1f} s"},
    Wording{"seconds_held_up", "Had held the player up for only {value} at {time:.1f} s",
            "Had held the player up for {value} at {time:.1f} s"},
    Wording{"in_wall", "Was clear of walls and hazards at {time:.1f} s", "Went into a wall or hazard at {time:.1f} s"},
    Wording{"in_sight", "Lost sight of the player at {time:.1f} s", "Was in sight of the player at {time:.1f} s"},
    Wording{"in_fan", "Had no room for its place beside the player at {time:.1f} s",
            "Kept its place beside the player at {time:.1f} s"},
    Wording{"no_route", "Still had a way to the player at {time:.1f} s", "Had no way to the player at {time:.1f} s"},
    Wording{"side_flaps", "Had changed side too seldom at {time:.1f} s", "Flapped from side to side at {time:.1f} s"},
    Wording{"seconds_losing_ground", "Had lost ground for only {value} at {time:.1f} s",
            "Had been falling behind for {value} at {time:.1f} s"},
    Wording{"seconds_unsettled", "Had been unsettled for only {value} at {time:.1f} s",
            "Had failed to come to rest near the player for {value} at {time:.1f} s"},
    Wording{"seconds_stranded", "Had stood far from the player for only {value} at {time:.1f} s",
            "Had stood far from the player for {value} at {time:.1f} s"},
    Wording{"seconds_overlapping", "Had been inside another body for only {value} at {time:.1f} s",
            "Had been inside another body for {value} at {time:.1f} s"},
    Wording{"seconds_off_left", "Had been on the player's right for only {value} at {time:.1f} s",
            "Stayed on the player's right at {time:.1f} s"},
    Wording{"seconds_off_right", "Had been on the player's left for only {value} at {time:.1f} s",
            "Stayed on the player's left at {time:.1f} s"},
    Wording{"seconds_blocking_view", "Had blocked the view for only {value} at {time:.1f} s",
            "Blocked the view at {time:.1f} s"},
    Wording{"seconds_out_of_frame", "Had been out of frame for only {value} at {time:.1f} s",
            "Stayed out of frame at {time:.1f} s"},
    Wording{"following_distance", "Followed only {value} from the player at {time:.1f} s",
            "Fell more than {value} behind at {time:.1f} s"},
    Wording{"approach_distance", "Walked up to within {value} of the player at {time:.1f} s",
            "Came no nearer than {value} to the player at {time:.1f} s"},
    Wording{"start_delay", "Set off only {value} after the player at {time:.1f} s",
            "Set off {value} after the player at {time:.1f} s"},
    Wording{"shot_crossings", "Had crossed the shot too seldom at {time:.1f} s", "Crossed the shot at {time:.1f} s"},
    Wording{"moved", "Had moved only {value} at {time:.1f} s", "Had moved {value} at {time:.1f} s"},
    Wording{"state_changes", "Had changed state too seldom at {time:.1f} s",
            "Changed state once too often at {time:.1f} s"},
    Wording{"side_changes", "Had changed side too seldom at {time:.1f} s", "Changed side at {time:.1f} s"},
    Wording{"warps", "Had warped too seldom at {time:.1f} s", "Warped at {time:.1f} s"},
    Wording{"links", "Had taken too few links at {time:.1f} s", "Took a link at {time:.1f} s"},
    Wording{"arrivals", "Had arrived too seldom at {time:.1f} s", "Arrived once too often at {time:.1f} s"},
    Wording{"beckons", "Had beckoned too seldom at {time:.1f} s", "Beckoned once too often at {time:.1f} s"},
    Wording{"no_routes", "Had too seldom reported that there was no way at {time:.1f} s",
            "Reported that there was no way at {time:.1f} s"},
    Wording{"collisions", "Had touched the player too seldom at {time:.1f} s", "Ran into the player at {time:.1f} s"},
    Wording{"reversals", "Had turned back too seldom at {time:.1f} s", "Turned back at {time:.1f} s"},
    Wording{"stop_and_go", "Had stopped and started too seldom at {time:.1f} s",
            "Stopped and started while the player kept going at {time:.1f} s"},
};

}  // namespace

std::string reading_text(const Gauge& gauge, double value, int digits) {
  if (std::string_view(gauge.key) == "state") return kite_state_name(static_cast<kite_state>(value));
  return fmt::format("{:.{}g}{}{}", value, digits, *gauge.unit == '\0' || *gauge.unit == "°"[0] ? "" : " ", gauge.unit);
}

const char* fault_wording(const Gauge& gauge, bool is_too_low) {
  const auto place = std::ranges::find(kWordings, gauge.key, &Wording::gauge) - kWordings.begin();
  const Wording& wording = kWordings.at(static_cast<std::size_t>(place));
  return is_too_low ? wording.too_low : wording.too_high;
}

}  // namespace kite::lab
