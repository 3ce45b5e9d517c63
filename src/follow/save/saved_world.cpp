#include "follow/save/saved_world.hpp"

#include "follow/behave/seats.hpp"
#include "follow/save/fields.hpp"
#include "follow/save/first_release.hpp"
#include "follow/world/placing.hpp"
#include "follow/world/roster.hpp"

namespace kite::follow {
namespace {

constexpr std::uint64_t kMagic = 0x444C52574554494BU;  // "KITEWRLD"
constexpr std::uint64_t kSaveVersion = 2;              // raise it with every field or parameter added

// Values are found by their key's hash, so that later versions may add parameters anywhere in the table.
std::uint64_t hash_of(const Parameter& parameter) {
  Hash hash;
  for (const char letter : std::string_view(parameter.info.key)) hash.add(static_cast<unsigned char>(letter));
  return hash.value();
}

void write_values(WordWriter& out, const Parameters& values) {
  for (const Parameter& parameter : all_parameters()) out.write(values.*parameter.field);
}

void write_head(WordWriter& out, double time, std::uint64_t ids_given) {
  out.word(kMagic);
  out.word(kSaveVersion);
  out.write(time);
  out.word(ids_given);
  out.word(all_parameters().size());
  for (const Parameter& parameter : all_parameters()) out.word(hash_of(parameter));
}

void write_follower(WordWriter& out, const Follower& follower, const Escort* escort, const Parameters& values,
                    const Parameters* target) {
  out.write(follower);
  out.word(escort != nullptr ? 1 : 0);
  if (escort != nullptr) out.write(*escort);
  write_values(out, values);
  out.word(target != nullptr ? 1 : 0);
  if (target != nullptr) write_values(out, *target);
}

std::vector<const Parameter*> read_keys(WordReader& in) {
  std::vector<std::uint64_t> known;
  for (const Parameter& parameter : all_parameters()) known.push_back(hash_of(parameter));
  std::vector<const Parameter*> keys(in.count(known.size()));
  for (const Parameter*& key : keys) {
    const auto found = std::ranges::find(known, in.word());
    require_sound(found != known.end());
    key = &all_parameters()[static_cast<std::size_t>(found - known.begin())];
  }
  return keys;
}

Parameters read_values(WordReader& in, const std::vector<const Parameter*>& keys) {
  Parameters values;
  for (const Parameter* key : keys) {
    double& value = values.*key->field;
    in.read(value);
    require_sound(value >= key->info.lowest - kTiny && value <= key->info.highest + kTiny);  // a blend rounds
  }
  return values;
}

// Null for a free place.
template <typename AnyPool>
auto* read_item(WordReader& in, std::uint64_t version, const World& world, AnyPool& pool) {
  const std::uint64_t id = in.word();
  require_sound(id == 0 || (index_of(id) == pool.size() && id >> 32U <= world.ids_given));
  auto& item = pool.grow();
  item.id = id;
  if (id != 0 && version == 1) read_first_release(in, item);
  if (id != 0 && version > 1) in.read(item);
  return id != 0 ? &item : nullptr;
}

bool is_within(double value, double lowest, double highest) { return value >= lowest && value <= highest; }

// All that is used as an index or bounds a loop.
bool is_sound(const Follower& follower) {
  const Way& way = follower.way;
  const Mind& mind = follower.mind;
  return is_within(follower.seat.number, 0, KITE_MAX_FOLLOWERS - 1) && is_within(follower.seat.reaction_delay, 0, 60) &&
         is_within(mind.state, 0, KITE_STATE_TAKEN) && is_within(follower.order.kind, 0, KITE_ORDER_LEAD) &&
         mind.arrival.phase <= Phase::kStand && follower.order.carrier <= Carrier::kFirmGround &&
         follower.intent.aim <= (follower.escort != nullptr ? Aim::kLead : Aim::kChase) &&
         is_within(follower.intent.effort, 0, 1) && std::abs(follower.fan.side) == 1 &&
         is_within(follower.fan.urgency, 0, 1 + kTiny) && follower.body.gait <= KITE_GAIT_RUN &&
         is_within(follower.lane.kind, 0, KITE_WAY_LINK) &&
         is_within(follower.lane.queue_place, 0, KITE_MAX_FOLLOWERS) &&
         is_within(way.route.count, way.has_route ? 1 : 0, Route::kCapacity) &&
         is_within(way.next_corner, 0, std::max(0, way.route.count - 1));
}

bool is_sound(const Escort& escort) {
  const Tour& tour = escort.tour;
  return is_within(tour.count, 0, KITE_MAX_VIA) && is_within(tour.next, 0, tour.count) &&
         is_within(tour.planned, 0, tour.count) && is_within(escort.request.leg, 0, KITE_MAX_VIA) &&
         is_within(escort.link_count, 0, Escort::kMostLinks) && escort.itinerary.points.size() > 0 &&
         escort.itinerary.start() <= escort.itinerary.end();
}

void read_escort(WordReader& in, World& world, Follower& follower) {
  if (in.count(1) == 1) in.read(*(follower.escort = &world.escorts.add(1)));
  require_sound(follower.escort != nullptr ? is_sound(*follower.escort) : follower.order.kind != KITE_ORDER_LEAD);
}

bool is_sound(const Party& party, double time) {
  const Player& player = party.player;
  const auto queue = std::span(party.queue).first(party.size);
  return player.now.time <= time && player.history.newest().time <= time &&
         std::ranges::all_of(queue, [&](std::uint8_t index) { return index < party.size; });
}

void read_follower(WordReader& in, std::uint64_t version, World& world, const std::vector<const Parameter*>& keys) {
  Follower* follower = read_item(in, version, world, world.followers);
  if (follower == nullptr) return;
  if (version > 1) read_escort(in, world, *follower);
  require_sound(is_sound(*follower) && follower->schedule.decided_at <= world.time + kSameMoment &&
                follower->party < world.parties.size());
  Party& party = world.parties[follower->party];
  const auto has_the_seat = [&](const Follower* other) { return other->seat.number == follower->seat.number; };
  require_sound(party.id != 0 && std::ranges::none_of(party.members(), has_the_seat));
  take_seat(party, *follower);
  const Parameters values = read_values(in, keys);
  const bool blends = in.count(1) == 1;
  follower->values = blends ? world.presets.hold_alone(values) : world.presets.share(values);
  if (version == 1) {
    follower->own_player_radius = values.distance_player_radius;
    follower->seat.reach = seat_for(*follower->values, follower->seat.number).reach;
    follower->schedule.decided_at = follower->schedule.due_at = world.time;
    follower->gaze.heading = follower->gaze.target = follower->body.facing;
    forget_plans(*follower, party);
  }
  if (!blends) return;
  require_sound(follower->blend.elapsed >= 0 && follower->blend.elapsed < follower->blend.seconds);
  follower->blend.target = world.presets.share(read_values(in, keys));
  if (version == 1) follower->own_player_radius = follower->blend.target->distance_player_radius;
}

// Gives what follows the magic, less the checksum at the end.
std::string_view checked_contents(std::string_view bytes) {
  require_sound(bytes.size() >= 24 && bytes.size() % 8 == 0 && WordReader(bytes).word() == kMagic);
  WordReader in(bytes);
  Hash hash;
  for (std::size_t done = 8; done < bytes.size(); done += 8) hash.add(in.word());
  require_sound(in.word() == hash.value());
  return bytes.substr(8, bytes.size() - 16);
}

}  // namespace

std::size_t save_world(const World& world, char* buffer) {
  WordWriter out(buffer);
  write_head(out, world.time, world.ids_given);
  out.word(world.parties.size());
  for (std::size_t index = 0; index < world.parties.size(); ++index) {
    const Party& party = world.parties[index];
    out.word(party.id);
    if (party.id != 0) out.write(party);
  }
  out.word(world.followers.size());
  for (std::size_t index = 0; index < world.followers.size(); ++index) {
    const Follower& follower = world.followers[index];
    out.word(follower.id);
    if (follower.id != 0) write_follower(out, follower, follower.escort, *follower.values, follower.blend.target);
  }
  out.word(out.checksum());
  return out.length();
}

std::size_t save_world(const PartyCopy& copy, char* buffer) {
  WordWriter out(buffer);
  write_head(out, copy.time, copy.ids_given);
  out.word(index_of(copy.party.id) + 1);
  for (std::size_t index = 0; index < index_of(copy.party.id); ++index) out.word(0);
  out.word(copy.party.id);
  out.write(copy.party);

  const auto members = copy.members();
  const auto place_of = [](const PartyCopy::Member& member) { return index_of(member.follower.id); };
  std::uint32_t places = 0;
  for (const PartyCopy::Member& member : members) places = std::max(places, place_of(member) + 1);
  out.word(places);
  for (std::uint32_t place = 0; place < places; ++place) {
    const auto member = std::ranges::find(members, place, place_of);
    out.word(member != members.end() ? member->follower.id : 0);
    if (member == members.end()) continue;
    const Follower& follower = member->follower;
    write_follower(out, follower, follower.escort != nullptr ? &member->escort : nullptr, member->values,
                   follower.blend.target != nullptr ? &member->target : nullptr);
  }
  out.word(out.checksum());
  return out.length();
}

World read_world(std::string_view bytes) {
  WordReader in(checked_contents(bytes));
  const std::uint64_t version = in.word();
  if (version > kSaveVersion) throw Refusal{KITE_ERROR_VERSION, {}};
  require_sound(version > 0);
  World world;
  in.read(world.time);
  world.ids_given = in.word();
  require_sound(is_within(world.time, 0, 1e10));
  const std::vector<const Parameter*> keys = read_keys(in);
  for (std::size_t left = in.count(bytes.size() / 8); left > 0; --left) read_item(in, version, world, world.parties);
  for (std::size_t left = in.count(bytes.size() / 8); left > 0; --left) read_follower(in, version, world, keys);
  require_sound(in.is_at_end());
  for (std::size_t index = 0; index < world.parties.size(); ++index) {
    Party& party = world.parties[index];
    require_sound(party.id == 0 || is_sound(party, world.time));
    share_acuity(party);
  }
  world.crowd.make_room_for(world.parties.size());
  world.events.make_room_for(world.followers.size());
  return world;
}

}  // namespace kite::follow
