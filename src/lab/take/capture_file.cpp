#include "lab/take/capture_file.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>

#include "lab/io/language.hpp"
#include "lab/preset/preset_file.hpp"
#include "lab/take/frame.hpp"
#include "text/words.hpp"

namespace kite::lab {
namespace {

void require_fit(bool sound) {
  if (!sound) throw UserError(tr("its parts do not fit together"));
}

std::uint64_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint64_t value = 0;
  for (std::size_t index = 8; index-- > 0;) value = (value << 8U) | static_cast<unsigned char>(bytes[offset + index]);
  return value;
}

// A table of doubles, or else plain bytes.
struct Part {
  std::string_view tag;
  std::uint64_t columns = 0;
  std::string_view payload;

  std::size_t rows() const { return columns == 0 ? 0 : static_cast<std::size_t>(payload.size() / 8 / columns); }

  template <typename Field>
  void read(std::size_t index, std::size_t column, Field& field) const {
    constexpr double kLargest = 1e12;
    const double value = column < columns ? std::bit_cast<double>(word_at(payload, 8 * (index * columns + column))) : 0;
    require_fit(std::abs(value) <= (std::is_integral_v<Field> ? kLargest : 10 * kMaxCoordinate) &&
                value >= static_cast<double>(std::numeric_limits<Field>::lowest()) &&
                value <= static_cast<double>(std::numeric_limits<Field>::max()));
    field = static_cast<Field>(value);
  }

  template <typename Row>
  Row at(std::size_t index) const {
    require_fit(index < rows());
    Row found{};
    std::size_t column = 0;
    row::columns(found, [&](auto&... fields) { (read(index, column++, fields), ...); });
    return found;
  }
};

bool is_within(int value, int lowest, int highest) { return value >= lowest && value <= highest; }

// All that is used as an index.
bool is_sound(const kite_explanation& why) {
  return is_within(why.state, 0, kStateCount - 1) && is_within(why.way, 0, KITE_WAY_LINK) &&
         is_within(why.order, 0, KITE_ORDER_LEAD) && is_within(why.corner_count, 0, KITE_SHOWN_CORNERS) &&
         is_within(why.bend_count, 0, KITE_SHOWN_BENDS);
}

bool is_sound(const kite_event& event) {
  return is_within(event.type, 0, KITE_EVENT_BLOCKED) && is_within(event.from, -1, kStateCount - 1) &&
         is_within(event.to, -1, kStateCount - 1) && is_within(event.reason.code, 0, 1000);
}

// The library keeps no names, so only a shipped preset gets its own back.
Preset named(Preset preset) {
  static const std::vector<Preset> shipped = [] {
    std::vector<Preset> all;
    for (const std::string& name : json_names_in(shipped_presets()))
      all.push_back(open_preset(to_text(shipped_presets() / (name + ".json")), ignore_warning).preset);
    return all;
  }();
  const auto same = std::ranges::find_if(shipped, [&](const Preset& one) {
    return std::ranges::all_of(parameters(), [&](const Parameter& which) { return one[which] == preset[which]; });
  });
  if (same != shipped.end()) return *same;
  preset.name = tr("Companion");
  return preset;
}

class CaptureReader {
 public:
  CaptureReader(std::string_view parts, const Warn& warn) : left_(parts), warn_(warn) {}

  // Gives whether the file was whole. Whether it throws or not, `capture` holds whole reels alone.
  bool read() {
    while (const std::optional<Part> part = next_part()) {
      if (part->tag == "END ") return true;
      if (part->tag == "KEYS") read_keys(part->payload);
      if (part->tag == "HEAD") capture.start = part->at<row::Start>(0);
      if (part->tag == "SAVE") capture.saved_world = part->payload;
      for (std::size_t index = 0; part->tag == "SPOT" && index < part->rows(); ++index)
        capture.interests.push_back(part->at<kite_place>(index));
      if (part->tag == "REEL") {
        read_reel();
      } else {
        parts_[part->tag] = *part;
      }
    }
    return false;
  }

  Capture capture;

 private:
  std::optional<Part> next_part() {
    constexpr std::size_t kHeader = 20;
    if (left_.size() < kHeader + 8 || word_at(left_, 12) > left_.size() - kHeader - 8) return std::nullopt;
    const std::size_t end = kHeader + static_cast<std::size_t>(word_at(left_, 12));
    if (word_at(left_, end) != row::checksum(left_.substr(0, end))) throw UserError(tr("a checksum is wrong"));
    const Part part{left_.substr(0, 4), word_at(left_, 4), left_.substr(kHeader, end - kHeader)};
    left_.remove_prefix(end + 8);
    return part;
  }

  void read_keys(std::string_view lines) {
    for (const auto line : std::views::split(lines, '\n')) keys_.emplace_back(line.begin(), line.end());
    require_fit(!keys_.empty());
    capture.made_by = keys_.front();
    keys_.erase(keys_.begin());
    const auto unknown = std::ranges::find_if_not(keys_, is_known);
    if (unknown != keys_.end())
      warn_(tr("Kite {} made it, and has parameters that this one lacks, such as {}", capture.made_by, *unknown));
  }

  static bool is_known(const std::string& key) { return std::ranges::count(parameters(), key, &Parameter::key) > 0; }

  Preset preset_at(std::size_t index) {
    const Part& values = parts_["VALS"];
    require_fit(index < values.rows());
    std::vector<Setting> settings;
    for (std::size_t column = 0; column < keys_.size(); ++column) {
      if (is_known(keys_[column])) values.read(index, column, settings.emplace_back(keys_[column], 0).value);
    }
    Preset preset;
    preset.set(settings);
    return named(preset);
  }

  // Calls `take` for each row, which must be in order of time.
  template <typename Row, typename Take>
  void each(std::string_view tag, double Row::* time, const Take& take) {
    double& latest = latest_.try_emplace(tag, capture.start.time).first->second;
    for (std::size_t index = 0; index < parts_[tag].rows(); ++index) {
      const Row found = parts_[tag].at<Row>(index);
      require_fit(found.*time >= latest && found.*time <= capture.start.time + 2 * row::kLongestHistory);
      if constexpr (requires { found.seat; }) require_fit(found.seat < KITE_MAX_FOLLOWERS);
      latest = found.*time;
      take(found);
    }
  }

  void read_calls(Capture& reel) {
    std::size_t presets = 0;
    std::size_t places = 0;
    each("CALL", &row::Call::time, [&](const row::Call& found) {
      require_fit(found.kind <= row::Call::kNewGround && is_within(found.order.kind, 0, KITE_ORDER_LEAD) &&
                  is_within(found.order.via_count, 0, KITE_MAX_VIA) && found.seconds >= 0);
      Capture::Call& call = reel.calls.emplace_back(Capture::Call{found, {}, {}});
      if (found.kind <= row::Call::kPreset) call.preset = preset_at(presets++);
      while (std::ssize(call.via) < found.order.via_count) call.via.push_back(parts_["VIAS"].at<kite_place>(places++));
    });
  }

  void read_steps(Capture& reel) {
    std::size_t bodies = 0;
    each("STEP", &row::Step::start, [&](const row::Step& found) {
      require_fit(found.bodies <= KITE_MAX_FOLLOWERS && found.dt >= 0 && found.dt <= 1 &&
                  found.start >= step_end_ - kSameTime && !has_ended_);
      step_end_ = found.start + found.dt;
      has_ended_ = found.dt < kSameTime;
      Capture::Step& step =
          reel.steps.emplace_back(Capture::Step{found.start, found.dt, found.pose, {}, found.follows_skipped});
      step.pose.size = sizeof step.pose;
      while (step.bodies.size() < found.bodies) {
        const auto body = parts_["BODY"].at<row::Body>(bodies++);
        require_fit(body.seat < KITE_MAX_FOLLOWERS && body.gait <= KITE_GAIT_RUN && step.body_of(body.seat) == nullptr);
        step.bodies.push_back(body);
      }
    });
  }

  void read_people(Capture& reel) {
    std::size_t people = 0;
    each("LOOK", &row::Look::time, [&](const row::Look& found) {
      Capture::Look& look = reel.looks.emplace_back(Capture::Look{found.time, {}});
      while (look.people.size() < found.people) {
        const auto [x, y, height, vx, vy, radius] = parts_["FOLK"].at<row::Person>(people++);
        require_fit(radius >= 0);
        look.people.push_back({{{x, y, height}, {vx, vy}, radius}});
      }
    });
  }

  void read_routes(Capture& reel) {
    std::size_t corners = 0;
    each("WAYS", &row::Route::time, [&](const row::Route& found) {
      Capture::Route& route = reel.routes.emplace_back(Capture::Route{found, {}});
      while (route.way.size() < found.corners) {
        const auto corner = parts_["TURN"].at<row::Corner>(corners++);
        route.way.push_back({corner.place, corner.link.whole()});
      }
    });
  }

  void read_reel() {
    Capture reel;
    read_calls(reel);
    read_steps(reel);
    read_people(reel);
    read_routes(reel);
    each("WHYS", &row::Why::time, [&](const row::Why& found) {
      require_fit(is_sound(found.why));
      reel.whys.at(found.seat).push_back(found);
    });
    each("EVNT", &row::Event::time, [&](const row::Event& found) {
      require_fit(is_sound(found.event));
      reel.events.push_back(found);
    });
    const auto append = [](auto& all, auto& more) { std::ranges::move(more, std::back_inserter(all)); };
    append(capture.calls, reel.calls);
    append(capture.steps, reel.steps);
    append(capture.routes, reel.routes);
    append(capture.looks, reel.looks);
    append(capture.events, reel.events);
    for (std::size_t seat = 0; seat < reel.whys.size(); ++seat) append(capture.whys.at(seat), reel.whys.at(seat));
    parts_.clear();
  }

  std::string_view left_;
  const Warn& warn_;
  std::map<std::string_view, Part> parts_;  // of the reel so far
  std::map<std::string_view, double> latest_;
  std::vector<std::string> keys_;
  double step_end_ = 0;
  bool has_ended_ = false;
};

}  // namespace

std::shared_ptr<const Capture> read_capture(std::string bytes, const Warn& warn) {
  constexpr std::size_t kSignature = row::kMagic.size() + 8;
  if (bytes.size() < kSignature || !bytes.starts_with(row::kMagic)) {
    throw UserError(
        tr("this is not a Kite capture; a game makes one with kite_player_capture, and must write it as binary"));
  }
  if (const std::uint64_t version = word_at(bytes, row::kMagic.size()); version == 0 || version > row::kVersion) {
    throw UserError(tr("this is capture version {}, and this Kite reads up to version {}; open it with a newer Kite",
                       version, row::kVersion));
  }
  CaptureReader reader(std::string_view(bytes).substr(kSignature), warn);
  std::string fault;
  try {
    if (!reader.read()) fault = tr("it is cut short");
  } catch (const UserError& error) {
    fault = error.what();
  }
  Capture& capture = reader.capture;
  if (capture.steps.size() < 2 || capture.steps.front().start != capture.start.time || capture.saved_world.empty()) {
    throw UserError(tr("the capture is damaged: {}; use another copy of it",
                       fault.empty() ? tr("its parts do not fit together") : fault));
  }
  complete(capture);
  if (!fault.empty()) {
    warn(tr("the capture is damaged: {}; opened its first {:.1f} s", fault,
            capture.steps.back().start - capture.start.time));
  }
  capture.is_whole = fault.empty();
  capture.bytes = std::move(bytes);
  return std::make_shared<const Capture>(std::move(capture));
}

std::shared_ptr<const Capture> open_capture(const Path& path, const Warn& warn) {
  return within(to_text(path),
                [&] { return read_capture(read_file(path, kLargestCapture), warn_within(to_text(path), warn)); });
}

bool is_capture(const Path& path) {
  std::string start(row::kMagic.size(), '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == row::kMagic || text::lower_case(to_text(path.extension())) == ".kitecap";
}

}  // namespace kite::lab
