#include "follow/capture/capture_file.hpp"

#include <bit>

#include "follow/save/saved_world.hpp"

namespace kite::follow {
namespace {

void append_word(std::string& bytes, std::uint64_t word) {
  std::array<char, 8> letters{};
  for (unsigned byte = 0; byte < 8; ++byte) letters[byte] = static_cast<char>(word >> (8 * byte));
  bytes.append(letters.data(), letters.size());
}

class CaptureWriter {
 public:
  CaptureWriter() { append_word(bytes, row::kVersion); }

  void part(std::string_view tag, std::size_t columns = 0, std::string_view payload = {}) {
    const std::size_t start = bytes.size();
    bytes += tag;
    append_word(bytes, columns);
    append_word(bytes, payload.size());
    bytes += payload;
    append_word(bytes, row::checksum(std::string_view(bytes).substr(start)));
  }

  // `list` is given a row, and what takes its columns.
  template <typename AnyRows, typename List>
  void table(std::string_view tag, const AnyRows& rows, const List& list) {
    if (rows.empty()) return;
    std::string cells;
    for (const auto& one : rows) {
      list(one, [&](const auto&... values) {
        (append_word(cells, std::bit_cast<std::uint64_t>(static_cast<double>(values))), ...);
      });
    }
    part(tag, cells.size() / 8 / rows.size(), cells);
  }

  template <typename AnyRows>
  void table(std::string_view tag, const AnyRows& rows) {
    table(tag, rows, [](const auto& one, const auto& visit) { row::columns(one, visit); });
  }

  std::string bytes{row::kMagic};
};

row::Step step_row(const KeptStep& step) {
  const Pose& pose = step.pose;
  const auto flag = [](bool is_set, std::uint32_t bit) { return is_set ? bit : 0U; };
  const std::uint32_t flags =
      flag(pose.teleported, KITE_POSE_TELEPORTED) | flag(pose.has_camera, KITE_POSE_HAS_CAMERA) |
      flag(pose.has_camera_position, KITE_POSE_HAS_CAMERA_POSITION) | flag(pose.has_velocity, KITE_POSE_HAS_VELOCITY) |
      flag(pose.radius > 0, KITE_POSE_HAS_RADIUS) | flag(pose.has_attention, KITE_POSE_HAS_ATTENTION);
  return {step.start,
          step.dt,
          {0,
           flags,
           to_c(pose.position),
           pose.facing,
           pose.camera_facing,
           to_c(pose.camera_position),
           pose.height,
           to_c(pose.velocity),
           pose.radius,
           {to_c(pose.ground.velocity), pose.ground.climb_rate, pose.ground.turn_rate},
           to_c(pose.attention)},
          step.bodies,
          step.follows_skipped};
}

void write_calls(CaptureWriter& out, std::span<const row::Call> calls, std::span<const Parameters> values) {
  out.table("CALL", calls);
  out.table("VALS", values, [](const Parameters& one, const auto& visit) {
    for (const Parameter& parameter : all_parameters()) visit(one.*parameter.field);
  });
}

void write_start(CaptureWriter& out, const PartyCopy& copy, const Level& level) {
  std::string names = kite_version();
  for (const Parameter& parameter : all_parameters()) (names += '\n') += parameter.info.key;
  out.part("KEYS", 0, names);

  const Party& party = copy.party;
  const Place place = party.frame.out(Place{party.player.filter.reported, party.player.height});
  out.table("HEAD", std::array{row::Start{copy.time, row::Id::of(party.id), to_c(place),
                                          party.frame.facing_out(party.player.facing), level.has_walls(),
                                          level.baked_radius()}});
  std::string saved(save_world(copy, nullptr), '\0');
  save_world(copy, saved.data());
  out.part("SAVE", 0, saved);

  std::vector<row::Call> members;
  std::vector<Parameters> values;
  for (const PartyCopy::Member& member : copy.members()) {
    const Follower& follower = member.follower;
    members.push_back(
        {copy.time, row::Call::kMember, static_cast<std::uint8_t>(follower.seat.number), row::Id::of(follower.id)});
    values.push_back(follower.blend.target != nullptr ? member.target : member.values);
    values.back().distance_player_radius = follower.own_player_radius;
  }
  write_calls(out, members, values);
  out.part("REEL");
}

// A game may list a whole world's.
std::vector<kite_place> interests_near(const std::vector<const Reel*>& reels, const World& world) {
  constexpr double kReach = 100;  // m from where a reel began
  std::vector<kite_place> near_by;
  for (const kite_place& point : world.interests) {
    if (std::ranges::any_of(reels, [&](const Reel* reel) {
          return is_shorter(Vec(point.x, point.y) - reel->start.party.given.position, kReach);
        }))
      near_by.push_back(point);
  }
  return near_by;
}

void write_reel(CaptureWriter& out, const Reel& reel) {
  write_calls(out, reel.calls, reel.values);
  out.table("VIAS", reel.via);
  out.table("STEP", reel.steps.all(), [](const KeptStep& step, const auto& visit) {
    const row::Step one = step_row(step);
    row::columns(one, visit);
  });
  out.table("BODY", reel.bodies.all());
  out.table("WHYS", reel.whys.all());
  out.table("EVNT", reel.events.all());
  out.table("LOOK", reel.looks.all());
  out.table("FOLK", reel.people.all());
  out.table("WAYS", reel.routes.all());
  out.table("TURN", reel.corners.all());
  out.part("REEL");
}

}  // namespace

std::string capture_bytes(const History& history, const World& world, const Party& party) {
  const std::vector<const Reel*> reels = history.reels();
  if (reels.empty()) return {};
  CaptureWriter out;
  write_start(out, reels.front()->start, world.level);
  out.table("SPOT", interests_near(reels, world));
  for (const Reel* reel : reels) write_reel(out, *reel);
  write_reel(out, *history.ending(world, party));
  out.part("END ");
  return std::move(out.bytes);
}

}  // namespace kite::follow
