#include "sandbox/session/autosave.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "lab/take/recording_file.hpp"
#include "text/relaxed_json.hpp"

#if defined(_WIN32)
#include <share.h>
#else
#include <sys/file.h>
#endif

namespace kite::sandbox {
namespace {

using namespace lab;
namespace fs = std::filesystem;

constexpr const char* kWorkFile = "work.json";
constexpr const char* kLevelFile = "level.json";

// Null if another process holds it. The system lets go when a process dies, however it dies.
std::FILE* open_locked(const Path& path) {
#if defined(_WIN32)
  return _wfsopen(path.c_str(), L"a", _SH_DENYRW);
#else
  std::FILE* file = std::fopen(path.c_str(), "ae");
  if (file == nullptr || flock(fileno(file), LOCK_EX | LOCK_NB) == 0) return file;
  static_cast<void>(std::fclose(file));
  return nullptr;
#endif
}

std::map<int, const Take*> takes_worth_saving(const Session& session) {
  std::map<int, const Take*> takes;
  for (const std::shared_ptr<KeptTake>& kept : session.kept_takes()) {
    if (kept->is_unsaved) takes[kept->number] = &kept->take;
  }
  const Stage& stage = session.stage;
  if (stage.was_driven() || !stage.take().marks.empty() || session.is_recording()) {
    takes[stage.take_number()] = &stage.take();
  } else if (!session.kept_takes().empty() && session.kept_takes().back()->number > 0) {
    takes[session.kept_takes().back()->number] = &session.kept_takes().back()->take;  // the last that was driven
  }
  return takes;
}

bool has_changes(const Party& party) {
  return std::ranges::any_of(party.members, [](const auto& member) {
    return std::ranges::any_of(member.second, &PresetDocument::is_modified);
  });
}

std::string full_path(const Path& path) {
  std::error_code ignored;
  return path.empty() ? "" : to_text(fs::absolute(path, ignored));
}

Json party_to_json(const Party& party) {
  Json members = Json::array();
  for (const auto& [number, documents] : party.members) {
    Json presets = Json::array();
    for (const PresetDocument& document : documents)
      presets.push_back({{"file", full_path(document.path())}, {"preset", preset_to_json(document.preset)}});
    members.push_back({{"number", number}, {"presets", presets}});
  }
  return {{"context", party.context}, {"members", members}};
}

PresetDocument document_from_json(const JsonObject& object, const Warn& warn) {
  PresetDocument document;
  try {
    if (!object.text("file").empty()) document = PresetDocument(open_preset(object.text("file"), warn));
  } catch (const UserError& error) {
    warn(error.what());
  }
  document.preset = preset_from_json(object.at("preset"));
  return document;
}

Party party_from_json(const JsonObject& object, const Warn& warn) {
  Party party;
  party.context = static_cast<std::size_t>(object.whole("context", 0, kContexts.size() - 1));
  party.members.clear();
  for (const Json& entry : object.list("members")) {
    const JsonObject member(entry);
    Party::Member& documents = party.members[member.whole("number", 0, KITE_MAX_FOLLOWERS - 1)];
    for (std::size_t index = 0; index < std::min(documents.size(), member.list("presets").size()); ++index)
      documents.at(index) = document_from_json(JsonObject(member.list("presets")[index]), warn);
  }
  if (party.members.empty()) object.refuse("members", "at least one");
  return party;
}

LevelDocument restore_level(const JsonObject& work, const Path& folder, const Warn& warn) {
  const auto level = std::make_shared<Level>(open_level(to_text(folder / kLevelFile), {}, warn).level);
  const Path file = to_path(work.text("level_file"));
  const auto blank = std::make_shared<Level>();
  blank->name = level->name;
  LevelDocument document(work.at("level_is_modified") == true ? blank : level);
  try {
    if (!file.empty()) document = LevelDocument(open_level(to_text(file), {}, warn), file, {});
  } catch (const UserError& error) {
    warn(error.what());
  }
  if (work.at("level_is_modified") == true) document.edit(level);
  return document;
}

Take restore_take(const JsonObject& entry, const Path& folder) {
  const Path file = folder / to_path(entry.text("file")).filename();
  Take take = open_recording(file, [](const std::string& /*that it has no end*/) {}).take;
  take.marks.clear();
  for (const Json& json : entry.list("marks")) {
    if (Mark mark = mark_from_json(json); mark.tick < take.size()) take.marks.push_back(std::move(mark));
  }
  std::ranges::sort(take.marks, {}, &Mark::tick);
  return take;
}

}  // namespace

std::optional<Autosave::Claim> Autosave::Claim::on(const Path& folder) {
  Claim claim{folder, std::unique_ptr<std::FILE, Close>(open_locked(folder / "lock"))};
  return claim.lock ? std::optional(std::move(claim)) : std::nullopt;
}

void Autosave::Claim::remove() {
  lock.reset();
  std::error_code ignored;
  fs::remove_all(folder, ignored);
}

Autosave::~Autosave() {
  if (std::uncaught_exceptions() > 0) return;
  if (own_) own_->remove();
  if (is_restored_) discard_left_behind();
}

bool Autosave::save(const Session& session) {
  if (root_.empty()) return true;
  if (!own_) {
    const Path folder = root_ / fmt::format("{:08x}", std::random_device()());
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    own_ = Claim::on(folder);
    if (!own_) fs::remove_all(folder, ignored);
  }
  if (!own_) throw UserError(to_text(root_) + ": cannot be written");
  const bool is_whole = write(session, own_->folder);
  if (is_whole && is_restored_) discard_left_behind();
  return is_whole;
}

bool Autosave::write(const Session& session, const Path& folder) {
  const std::map<int, const Take*> takes = takes_worth_saving(session);
  const LevelDocument& level = session.stage.level();
  std::error_code ignored;
  bool is_whole = true;
  if (takes.empty() && !level.is_modified() && !has_changes(session.stage.party())) {
    fs::remove(folder / kWorkFile, ignored);
    written_work_.clear();
  } else {
    Json work{{"party", party_to_json(session.stage.party())},
              {"level_file", full_path(level.path())},
              {"level_is_modified", level.is_modified()},
              {"takes", Json::array()}};
    for (const auto& [number, take] : takes) {
      const std::string name = fmt::format("take{}.kite", number);
      is_whole &= journals_.try_emplace(number, folder / name).first->second.catch_up(*take);
      Json marks = Json::array();
      for (const Mark& mark : take->marks) marks.push_back(mark_to_json(mark));
      work["takes"].push_back({{"file", name}, {"marks", marks}});
    }
    if (written_level_ != level.level()) save_file(folder / kLevelFile, level_file_text(*level.level()));
    written_level_ = level.level();
    const std::string text = pretty(work);
    if (text != written_work_) save_file(folder / kWorkFile, text);
    written_work_ = text;
  }
  std::erase_if(journals_, [&](const auto& entry) {
    return !takes.contains(entry.first) && fs::remove(entry.second.path(), ignored);
  });
  return is_whole;
}

bool Autosave::find_left_behind() {
  std::error_code ignored;
  fs::file_time_type latest = fs::file_time_type::min();
  for (const fs::directory_entry& entry : fs::directory_iterator(root_, ignored)) {
    std::optional<Claim> claim = fs::exists(entry.path() / "lock", ignored) ? Claim::on(entry.path()) : std::nullopt;
    if (!claim) continue;
    std::error_code missing;
    const fs::file_time_type written = fs::last_write_time(entry.path() / kWorkFile, missing);
    if (missing) {
      claim->remove();
    } else if (written >= latest) {
      latest = written;
      left_behind_ = std::move(claim);
    }
  }
  return left_behind_.has_value();
}

void Autosave::restore(Session& session, const Warn& warn) {
  if (!left_behind_) return;
  const Path& folder = left_behind_->folder;
  const Json json = within(to_text(folder / kWorkFile),
                           [&] { return text::parse_json(read_file(folder / kWorkFile, 64 * kMegabyte)); });
  const JsonObject work(json);
  const auto try_to = [&](const std::function<void()>& restore_part) {
    try {
      restore_part();
    } catch (const UserError& error) {
      warn(error.what());
    }
  };
  try_to([&] { session.stage.set_party(party_from_json(JsonObject(work.at("party")), warn)); });
  try_to([&] { session.enter(restore_level(work, folder, warn)); });
  session.forget_history();
  for (const Json& entry : work.list("takes")) {
    try_to([&] {
      session.open_recording(restore_take(JsonObject(entry), folder), true);
      session.pause_at(session.original().last_tick());
    });
  }
  is_restored_ = true;  // the folder goes once this sandbox has a copy of its own
}

void Autosave::discard_left_behind() {
  if (left_behind_) left_behind_->remove();
  left_behind_.reset();
  is_restored_ = false;
}

}  // namespace kite::sandbox
