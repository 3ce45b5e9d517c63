#include "sandbox/project/project_document.hpp"

#include <utility>

#include "lab/io/atomic_file.hpp"

namespace kite::sandbox {

const lab::Preset& ProjectDocument::preset(int number, std::size_t context) const {
  const auto found = presets_.find({number, context});
  if (found != presets_.end()) return found->second;
  return presets_.emplace(std::pair{number, context}, now_.design.preset(number, context)).first->second;
}

void ProjectDocument::edit(const Command& command) {
  constexpr std::size_t kMostSteps = 200;
  Step next = now_;
  command(next.design);
  if (next.design == now_.design) return;
  future_.clear();
  if (!std::exchange(in_gesture_, true)) {
    past_.push_back(now_);
    next.number = ++steps_made_;
  }
  if (past_.size() > kMostSteps) past_.pop_front();
  become(std::move(next), false);
}

void ProjectDocument::amend(const Command& command) {
  Step next = now_;
  command(next.design);
  become(std::move(next), false);
}

void ProjectDocument::move(std::deque<Step>& from, std::deque<Step>& to) {
  if (from.empty()) return;
  in_gesture_ = false;
  Step next{now_.design, from.back().number};
  next.design.go_back_to(std::move(from.back().design));
  from.pop_back();
  to.push_back(now_);
  become(std::move(next), true);
}

void ProjectDocument::become(Step next, bool is_undo) {
  const Step before = std::exchange(now_, std::move(next));
  presets_.clear();
  on_change({before.design, before.number, is_undo});
}

void ProjectDocument::open(Design design, lab::Path path) {
  past_.clear();
  future_.clear();
  in_gesture_ = false;
  path_ = std::move(path);
  saved_step_ = ++steps_made_;
  become({std::move(design), saved_step_}, false);
}

void ProjectDocument::save_as(const lab::Path& path) {
  lab::Project project = project_of(now_.design);
  if (path != path_) project.name = lab::to_text(path.stem());
  lab::save_file(path, lab::project_file_text(project, path));
  now_.design.name = project.name;
  path_ = std::filesystem::absolute(path);
  saved_step_ = now_.number;
  in_gesture_ = false;
}

}  // namespace kite::sandbox
