#include "sandbox/workspace/recovery.hpp"

#include <algorithm>

#include "lab/take/recording_file.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/workspace/at_stake.hpp"
#include "text/relaxed_json.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;
namespace fs = std::filesystem;

Json read_work(const Path& folder) {
  const Path file = folder / Claim::kWorkFile;
  return within(to_text(file), [&] { return text::parse_json(read_file(file, 64 * kMegabyte)); });
}

void describe(LeftBehind& left) {
  try {
    const Json work = read_work(left.claim.folder());
    left.takes = work.at("takes").size();
    left.name = to_text(to_path(work.value("project_file", "")).stem());
    if (left.name.empty()) left.name = work.value("names", "");
    if (left.name.empty())
      left.name = work.at("party").at("members").at(0).at("presets").at(0).at("preset").value("name", "");
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): restoring it tells what is wrong
  }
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

// Release 0.1 kept no project, and a whole preset for each context. Those that were changed become changes in it.
void restore_party(Design& design, const JsonObject& party, const Warn& warn) {
  std::map<int, Member> members;
  for (const Json& json : party.list("members")) {
    const JsonObject entry(json);
    const int number = entry.whole("number", 0, KITE_MAX_FOLLOWERS - 1);
    Member& member = members[number] = design.party[number];
    if (!design.party.members.contains(number)) member.look.colour = usual_colour(number);
    const Json& presets = entry.list("presets");
    if (presets.empty()) entry.refuse("presets", tr("at least one"));
    member.character = document_from_json(JsonObject(presets[0]), warn);
    for (std::size_t index = 1; index < std::min(presets.size(), design.contexts.size()); ++index) {
      const Context& context = design.contexts[index];
      const Preset whole = preset_from_json(JsonObject(presets[index]).at("preset"));
      if (!differences(context.model, whole).empty())
        member.in_contexts[context.name] = differences(in_context(member.character.preset, context), whole);
    }
  }
  if (members.empty()) party.refuse("members", tr("at least one"));
  design.party.members = std::move(members);
}

LevelDocument restore_level(const JsonObject& work, const Path& folder, const Warn& warn) {
  const auto level = std::make_shared<Level>(open_level(to_text(folder / Claim::kLevelFile), {}, warn).level);
  const Path file = to_path(work.text("level_file"));
  const auto blank = std::make_shared<Level>();
  blank->name = level->name;
  blank->notes = level->notes;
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

void restore_from(const Path& folder, Workspace& workspace) {
  const Json json = read_work(folder);
  const JsonObject work(json);
  const Warn warn = workspace.notices.warn();
  const auto try_to = [&](const std::function<void()>& restore_part) {
    try {
      restore_part();
    } catch (const UserError& error) {
      warn(error.what());
    }
  };
  Design design = workspace.first_design();
  if (work.has("project_file")) try_to([&] { design = design_of(open_project(folder / Claim::kProjectFile, warn)); });
  try_to([&] { restore_party(design, JsonObject(work.at("party")), warn); });
  try_to([&] { design.level = restore_level(work, folder, warn); });
  for (const Json& scenario : json.value("scenarios", Json::array()))
    design.scenarios.push_back(to_path(scenario.get<std::string>()));
  const Path path = to_path(json.value("project_file", ""));
  workspace.disk.note(path);
  workspace.begin_project(std::move(design), path);
  if (json.value("project_is_modified", true)) workspace.project.mark_modified();
  Session& session = workspace.session;
  try_to(
      [&] { session.switch_context(static_cast<std::size_t>(JsonObject(work.at("party")).whole("context", 0, 99))); });
  for (const Json& entry : work.list("takes")) {
    try_to([&] {
      session.show(session.library.keep_from_elsewhere(restore_take(JsonObject(entry), folder), true, true));
      session.transport.pause_at(session.moment.original().last_tick());
    });
  }
}

}  // namespace

Recovery::~Recovery() {
  if (std::uncaught_exceptions() == 0) discard_restored();
}

void Recovery::look() {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(root_, ignored)) {
    std::optional<Claim> claim = fs::exists(entry.path() / "lock", ignored) ? Claim::on(entry.path()) : std::nullopt;
    if (!claim) continue;
    std::error_code missing;
    const fs::file_time_type written = fs::last_write_time(entry.path() / Claim::kWorkFile, missing);
    if (missing) {
      claim->remove();
    } else {
      describe(list_.emplace_back(LeftBehind{std::move(*claim), written, {}, 0}));
    }
  }
  std::ranges::sort(list_, std::greater(), &LeftBehind::written);
  is_offered = !list_.empty();
}

void Recovery::restore(std::size_t index, Workspace& work) {
  is_offered = false;
  replace_project(work, [this, &work, folder = list_.at(index).claim.folder()] {
    const auto left = std::ranges::find_if(list_, [&](const LeftBehind& one) { return one.claim.folder() == folder; });
    if (left == list_.end()) return;
    restore_from(folder, work);
    restored_.push_back(std::move(left->claim));
    list_.erase(left);
  });
}

void Recovery::discard(std::size_t index) {
  list_.at(index).claim.remove();
  list_.erase(list_.begin() + static_cast<std::ptrdiff_t>(index));
  is_offered = !list_.empty();
}

void Recovery::discard_restored() {
  for (Claim& claim : restored_) claim.remove();
  restored_.clear();
}

}  // namespace kite::sandbox
