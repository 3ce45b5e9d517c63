#include "sandbox/workspace/live_export.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "lab/io/atomic_file.hpp"
#include "sandbox/language/language.hpp"
#include "sandbox/workspace/workspace.hpp"

namespace kite::sandbox {

using namespace lab;

namespace {

constexpr double kExportInterval = 0.25;  // s between writes during a drag
constexpr double kRetryInterval = 2;      // s

const PresetDocument& first_character(const Design& design) { return design.party.members.begin()->second.character; }

Path whole_path(const Path& path) {
  std::error_code ignored;
  return path.empty() ? path : std::filesystem::absolute(path, ignored).lexically_normal();
}

Path source_of(const ProjectDocument& project) {
  return whole_path(project.path().empty() ? first_character(*project).path() : project.path());
}

void export_alone(const Preset& preset, const PresetFile& source, const Path& target) {
  std::error_code ignored;
  const auto is_target = [&](const Path& path) { return std::filesystem::equivalent(path, target, ignored); };
  if (std::ranges::any_of(lineage_of(source), is_target) || is_project_file(target))
    throw UserError(tr("{}: that is a working file; export to another", to_text(target)));
  if (const std::string text = export_preset(preset); !file_holds(target, text)) save_file(target, text);
}

}  // namespace

const ExportLink* LiveExport::link() const {
  const std::vector<ExportLink>& links = work_.settings.exports_on_change;
  const auto found = std::ranges::find(links, source_, &ExportLink::source);
  return found == links.end() || !exported_ ? nullptr : &*found;
}

bool LiveExport::start(const Path& target) {
  finish();
  const ExportLink link{source_, whole_path(target), work_.keeps_a_project()};
  if (!work_.notices.attempt([&] { writer_for(link)(); })) return false;
  note_as_exported();
  failure_.clear();
  std::erase_if(work_.settings.exports_on_change,
                [&](const ExportLink& old) { return old.source == link.source || old.target == link.target; });
  work_.settings.exports_on_change.push_back(link);
  work_.store_settings();
  work_.notices.tell(Notice::Kind::kDone, tr("Every change is now exported to {}", to_text(link.target)));
  return true;
}

void LiveExport::stop() {
  finish();
  failure_.clear();
  std::erase_if(work_.settings.exports_on_change, [&](const ExportLink& link) { return link.source == source_; });
  work_.store_settings();
}

void LiveExport::work(double seconds) {
  follow_source();
  collect();
  wait_ = std::max(0.0, wait_ - seconds);
  const ExportLink* to = link();
  if (to == nullptr || wait_ > 0 || writing_.is_running() || (failure_.empty() && !has_changed())) return;
  note_as_exported();
  wait_ = failure_.empty() ? kExportInterval : kRetryInterval;
  work_.notices.attempt([&] {
    writing_.start(
        [write = writer_for(*to)](Job& /*job*/) {
          write();
          return true;
        },
        1);
  });
}

void LiveExport::finish() {
  const auto wait_for_writing = [this] {
    for (; writing_.is_running(); collect()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  };
  wait_for_writing();
  work(kRetryInterval);
  wait_for_writing();
}

void LiveExport::follow_source() {
  const Path source = source_of(work_.project);
  const int character = first_character(*work_.project).id();
  const bool is_same_work = std::exchange(character_, character) == character;
  if (exported_ && source == source_) return;
  const std::optional<ExportLink> old = link() != nullptr ? std::optional(*link()) : std::nullopt;
  source_ = source;
  if (old && is_same_work) {  // it was saved under a new name
    std::erase_if(work_.settings.exports_on_change,
                  [&](const ExportLink& link) { return link == *old || link.source == source; });
    work_.settings.exports_on_change.push_back({source, old->target, old->is_folder});
    return work_.store_settings();
  }
  if (old) work_.notices.tell(Notice::Kind::kDone, tr("What is open now is not exported to {}", to_text(old->target)));
  failure_.clear();
  note_as_exported();
}

void LiveExport::collect() {
  try {
    if (writing_.collect() && !std::exchange(failure_, {}).empty())
      work_.notices.tell(Notice::Kind::kDone, tr("Changes are being exported again."));
  } catch (const std::exception& error) {
    if (std::exchange(failure_, message_of(error)).empty())
      work_.notices.tell(Notice::Kind::kError, tr("Your change is kept, but was not exported. {}", failure_));
  }
}

bool LiveExport::has_changed() const {
  return exported_ != *work_.project || context_ != work_.session.selection.context;
}

void LiveExport::note_as_exported() {
  exported_ = *work_.project;
  context_ = work_.session.selection.context;
}

std::function<void()> LiveExport::writer_for(const ExportLink& link) const {
  const Design& design = *work_.project;
  if (link.is_folder) return [project = project_of(design), link] { export_project(project, link.target); };
  return [preset = design.preset(design.party.numbers().front(), work_.session.selection.context),
          source = first_character(design).file(), link] { export_alone(preset, source, link.target); };
}

}  // namespace kite::sandbox
