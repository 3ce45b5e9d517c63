#include "lab/take/recording_file.hpp"

#include <zlib.h>

#include <optional>

#include "lab/io/language.hpp"
#include "lab/take/capture_file.hpp"
#include "text/relaxed_json.hpp"

namespace kite::lab {
namespace {

constexpr std::string_view kMagic = "\x89KITE\r\n\x1A";  // as in PNG, a transfer in text mode spoils it at once
constexpr std::uint32_t kRecordingVersion = 2;
constexpr std::size_t kChunkHeaderBytes = 16;

struct Chunk {
  std::string tag;
  std::string payload;
};

std::uint32_t checksum(std::string_view bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

// The header has a checksum of its own, or a damaged length would pass for a file cut short.
std::string chunk_bytes(std::string header, const std::string& payload) {
  append_u32(header, payload.size());
  append_u32(header, checksum(payload));
  append_u32(header, checksum(header));
  return header + payload;
}

std::string json_chunk(const char* tag, const Json& json) {
  return chunk_bytes(tag, compress(json.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

Json log_of_block(const Take& take, std::size_t first) {
  const std::size_t end = std::min(first + kBlockTicks, take.size());
  Json log{{"first_tick", first}, {"commands", Json::array()}, {"events", Json::array()}};
  for (const Command& command : take.commands_in(first, end)) log["commands"].push_back(command_to_json(command));
  for (const Event& event : take.events_in(first, end)) {
    log["events"].push_back({{"tick", event.tick},
                             {"follower", event.follower},
                             {"type", event.type},
                             {"from", event.from},
                             {"to", event.to},
                             {"reason", event.reason.code},
                             {"value", event.reason.value},
                             {"limit", event.reason.limit}});
  }
  for (const Mark& mark : take.marks) {
    if (mark.tick >= first && mark.tick < end) log["marks"].push_back(mark_to_json(mark));
  }
  return log;
}

Event event_from_json(const JsonObject& object) {
  return {static_cast<std::size_t>(object.whole("tick", 0, INT32_MAX)),
          object.whole("follower", 0, KITE_MAX_FOLLOWERS - 1),
          object.whole("type", KITE_EVENT_STATE, KITE_EVENT_BLOCKED),
          object.whole("from", -1, kStateCount - 1),
          object.whole("to", -1, kStateCount - 1),
          {object.whole("reason", 0, 1000), object.number("value", -1e12, 1e12), object.number("limit", -1e12, 1e12)}};
}

std::string read_bytes(std::istream& file, std::size_t count) {
  std::string bytes(count, '\0');
  file.read(bytes.data(), static_cast<std::streamsize>(count));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

void check_signature(std::istream& file) {
  const std::string start = read_bytes(file, kMagic.size() + 4);
  if (start.size() < kMagic.size() + 4 || !start.starts_with(kMagic)) {
    throw UserError(tr("this is not a Kite recording; those come from the sandbox or from kite simulate --record"));
  }
  const std::uint32_t version = u32_at(start, kMagic.size());
  if (version == 0 || version > kRecordingVersion) {
    throw UserError(tr("this is recording version {}, and this Kite reads up to version {}; open it with a newer Kite",
                       version, kRecordingVersion));
  }
}

class RecordingReader {
 public:
  explicit RecordingReader(std::istream& file) : file_(file) {}

  // Gives whether the file was whole.
  bool read() {
    std::optional<Chunk> chunk = next_chunk();
    if (!chunk) return false;
    read_head(JsonObject(json_of(*chunk, "HEAD")));
    chunk = next_chunk();
    if (chunk && chunk->tag == "GAME") {
      take.capture = read_capture(decompress(chunk->payload, kLargestCapture), ignore_warning);
      chunk = next_chunk();
    }
    for (; chunk && chunk->tag != "END "; chunk = next_chunk()) {
      const Json log = json_of(*chunk, "LOG ");
      chunk = next_chunk();
      if (!chunk) return false;
      require(chunk->tag == "TICK", tr_key("a block of ticks is missing"));
      read_block(JsonObject(log), std::move(chunk->payload));
    }
    if (!chunk) return false;
    require(json_of(*chunk, "END ") == Json{{"ticks", take.size()}}, tr_key("blocks are missing"));
    require(read_bytes(file_, 1).empty(), tr_key("other data follows its end"));
    return true;
  }

  Take take;

 private:
  static void require(bool sound, const char* problem) {
    if (!sound) throw UserError(tr(problem));
  }

  static Json json_of(const Chunk& chunk, const char* tag) {
    require(chunk.tag == tag, tr_key("its parts are out of order"));
    return text::parse_json(decompress(chunk.payload));
  }

  std::optional<Chunk> next_chunk() {
    const std::string header = read_bytes(file_, kChunkHeaderBytes);
    if (header.size() < kChunkHeaderBytes) return std::nullopt;
    const std::size_t length = u32_at(header, 4);
    require(u32_at(header, 12) == checksum(header.substr(0, 12)) && length <= kLargestChunk,
            tr_key("a checksum is wrong"));
    Chunk chunk{header.substr(0, 4), read_bytes(file_, length)};
    if (chunk.payload.size() < length) return std::nullopt;
    require(u32_at(header, 8) == checksum(chunk.payload), tr_key("a checksum is wrong"));
    return chunk;
  }

  void read_head(const JsonObject& head) {
    take.made_by = head.text("made_by");
    take.title = head.text("title");
    take.hz = head.number("hz", kMinHz, kMaxHz);
    take.start_time = head.number("start_time", -1e300, 1e300);
    take.logged_interval = head.number("logged_interval", 0, kMaxSeconds, 0);
  }

  void read_block(const JsonObject& log, std::string frames) {
    const std::size_t first = take.size();
    require(log.at("first_tick") == first, tr_key("blocks are missing or out of order"));
    take.append_encoded_block(std::move(frames));
    require(static_cast<double>(take.last_tick()) <= kMaxSeconds * take.hz + 1,
            tr_key("it is longer than the limit of 8 hours"));
    const auto add = [&](auto& list, auto item) {
      require(item.tick >= (list.empty() ? first : std::max(first, list.back().tick)) && item.tick < take.size(),
              tr_key("its log is out of order"));
      list.push_back(std::move(item));
    };
    for (const Json& command : log.list("commands")) {
      add(take.commands, command_from_json(command));
      setup_.apply(take.commands.back().action);
    }
    for (const Json& event : log.list("events")) add(take.events, event_from_json(JsonObject(event)));
    if (!log.has("marks")) return;
    for (const Json& mark : log.list("marks")) add(take.marks, mark_from_json(mark));
  }

  std::istream& file_;
  Setup setup_;  // only to check that the commands fit together
};

}  // namespace

Json mark_to_json(const Mark& mark) { return {{"tick", mark.tick}, {"note", mark.note}}; }

Mark mark_from_json(const Json& json) {
  const JsonObject object(json);
  return {static_cast<std::size_t>(object.whole("tick", 0, INT32_MAX)), object.text("note")};
}

std::string recording_head(const Take& take) {
  std::string start(kMagic);
  append_u32(start, kRecordingVersion);
  return start +
         json_chunk("HEAD", {{"made_by", take.made_by},
                             {"title", take.title},
                             {"hz", take.hz},
                             {"start_time", take.start_time},
                             {"logged_interval", take.logged_interval}}) +
         (take.capture ? chunk_bytes("GAME", compress(take.capture->bytes)) : "");
}

std::string recording_block(const Take& take, std::size_t index) {
  return json_chunk("LOG ", log_of_block(take, index * kBlockTicks)) + chunk_bytes("TICK", take.encoded_block(index));
}

void write_recording(const Take& take, AtomicFile& file, const std::function<void(double)>& wrote) {
  file.write(recording_head(take));
  for (std::size_t index = 0; index * kBlockTicks < take.size(); ++index) {
    file.write(recording_block(take, index));
    if (wrote) wrote(static_cast<double>(kBlockTicks) / static_cast<double>(take.size()));
  }
  file.write(json_chunk("END ", {{"ticks", take.size()}}));
}

void save_recording(const Take& take, const Path& path) {
  AtomicFile file(path);
  write_recording(take, file);
  file.commit();
}

Recording open_recording(const Path& path, const Warn& warn) {
  return within(to_text(path), [&] {
    std::ifstream file = open_file(path);
    check_signature(file);
    RecordingReader reader(file);
    const auto seconds_read = [&] { return static_cast<double>(reader.take.size()) / reader.take.hz; };
    bool whole = false;
    try {
      whole = reader.read();
    } catch (const std::runtime_error& error) {
      throw UserError(
          tr("the recording is damaged after {:.1f} s: {}; use another copy of it", seconds_read(), message_of(error)));
    }
    if (reader.take.size() == 0) throw UserError(tr("the recording is cut short before its first whole block"));
    if (!whole)
      warn(tr("{}: the recording is cut short (truncated); opened its first {:.1f} s", to_text(path), seconds_read()));
    return Recording{std::move(reader.take), whole};
  });
}

bool is_recording(const Path& path) {
  std::ifstream file(path, std::ios::binary);
  return read_bytes(file, kMagic.size()) == kMagic;
}

}  // namespace kite::lab
