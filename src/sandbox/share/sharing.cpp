#include "sandbox/share/sharing.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "lab/check/clip.hpp"
#include "lab/io/gif.hpp"
#include "lab/take/trace.hpp"
#include "sandbox/ui/widgets.hpp"

namespace kite::sandbox {
namespace {

using namespace lab;

constexpr double kGifStep = 0.04;  // s: a whole number of a GIF's hundredths
constexpr int kWidestGif = 2000;   // pixels; a wider picture is halved
constexpr std::chrono::milliseconds kWorkInAFrame{60};

double seconds_in(const Take& take, TickRange range) { return take.time_of(range.last) - take.time_of(range.first); }

Image world_in(const Image& window) {
  const ImVec4 box = landmarks().at("World pane") * (static_cast<float>(window.width) / ImGui::GetIO().DisplaySize.x);
  return cropped(window, static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.z),
                 static_cast<int>(box.w));
}

}  // namespace

struct Sharing::Job {
  Export what = Export::kGif;
  Path path;
  TickRange range;
  bool whole_window = false;
  std::size_t steps_done = 0;
  std::size_t steps = 1;

  std::size_t old_tick = 0;
  bool was_paused = false;
  double old_plot_end = 0;
  View old_choice = View::kTop;
  TopView old_view;
  TopView view;  // in the last picture; the frames that the designer sees in between must not move it

  std::unique_ptr<GifWriter> gif;
  std::unique_ptr<AtomicFile> file;
  Task<Clip> clip;  // making one simulates the range again

  bool is_done() const { return steps_done == steps; }

  Image picture(const Shoot& shoot, double seconds) const {
    if (steps_done == 0) {
      for (int settling = 0; settling < 2; ++settling) shoot(seconds);  // ImGui sizes some things a frame late
    }
    Image window = shoot(seconds);
    return whole_window ? std::move(window) : world_in(window);
  }

  void add_to_trace(const Take& take) const {
    const std::size_t first = range.first + steps_done * kBlockTicks;
    if (steps_done == 0) file->write(kTraceHeader);
    file->write(trace_rows(take, {first, std::min(range.last, first + kBlockTicks - 1)}));
  }

  // Gives whether it is made.
  bool save_scenario(Notices& notices) {
    if (!clip.collect() || !clip.result) return false;
    file->write(clip.result->text);
    file->finish();
    if (clip.result->drift > kClipTolerance) {
      notices.tell(Notice::Kind::kWarning,
                   tr("In the scenario a follower is up to {:.2f} m from where it is here. A scenario "
                      "starts with everyone at rest, and has no edits along the way.",
                      clip.result->drift));
    }
    return true;
  }
};

Sharing::Sharing(Workspace& workspace, TopView& top, TimeWindow& plots) : work_(workspace), top_(top), plots_(plots) {}
Sharing::~Sharing() = default;

void Sharing::add_to_gif(const Shoot& shoot) {
  Job& job = *job_;
  Transport& transport = work_.session.transport;
  const Take& take = transport.take();
  const double time = take.time_of(job.range.first) + kGifStep * static_cast<double>(job.steps_done);
  transport.seek(std::min(take.tick_at(time), job.range.last));
  transport.paused = false;  // as it looks when playing; the world is held still meanwhile
  if (job.steps_done == 0 && job.view.follows) job.view.centre = take.frame(transport.tick()).player.position;
  top_ = job.view;
  Image image = job.picture(shoot, kGifStep);
  job.view = top_;
  while (image.width > kWidestGif) image = halved(image);
  job.gif->add(image, kGifStep);
}

void Sharing::step(const Shoot& shoot) {
  Job& job = *job_;
  if (job.what == Export::kGif) add_to_gif(shoot);
  if (job.what == Export::kPng) job.file->write(encode_png(job.picture(shoot, kGifStep)));
  if (job.what == Export::kTrace) job.add_to_trace(work_.session.moment.take());
  if (job.what == Export::kScenario && !job.save_scenario(work_.notices))
    return std::this_thread::sleep_for(kWorkInAFrame / 6);
  ++job.steps_done;
}

void Sharing::start(Export what, const Path& path, TickRange range) {
  auto job = std::make_unique<Job>();
  job->what = what;
  job->path = path;
  job->range = range;
  job->whole_window = framing == Framing::kWindow;
  job->old_tick = work_.session.moment.tick();
  job->was_paused = work_.session.transport.paused;
  job->old_plot_end = plots_.end;
  job->old_view = job->view = top_;
  if (what == Export::kGif) {
    const double seconds = seconds_in(work_.session.moment.original(), range);
    if (seconds > kLongestGif + kGifStep) {
      throw UserError(tr("a GIF may last {:.0f} s at most, and this one would last {:.1f} s", kLongestGif, seconds));
    }
    job->steps = static_cast<std::size_t>(std::max(1.0, std::round(seconds / kGifStep)));
    job->gif = std::make_unique<GifWriter>(path);
  } else {
    if (what == Export::kTrace) job->steps = (range.last - range.first) / kBlockTicks + 1;
    job->file = std::make_unique<AtomicFile>(path);
  }
  if (what == Export::kScenario) {
    job->clip.start([take = work_.session.moment.take(), range,
                     name = to_text(path.stem())](lab::Job& /*job*/) { return make_clip(take, range, name); },
                    1);
  }
  job->old_choice = work_.settings.view;
  if (framing == Framing::kGameView) work_.settings.view = View::kGame;
  job_ = std::move(job);
}

void Sharing::work(const Shoot& shoot) {
  if (!job_ || work_.session.is_redrawing()) return;
  const auto deadline = std::chrono::steady_clock::now() + kWorkInAFrame;
  try {
    step(shoot);
    while (!job_->is_done() && std::chrono::steady_clock::now() < deadline) step(shoot);
    if (!job_->is_done()) return;
    if (job_->gif) job_->gif->commit();
    if (job_->file) job_->file->commit();
  } catch (...) {
    end();
    throw;
  }
  work_.notices.tell(Notice::Kind::kDone, tr("Exported to {}", to_text(job_->path)));
  end();
}

void Sharing::cancel() {
  if (!job_) return;
  end();
  work_.notices.tell(Notice::Kind::kDone, tr("The export was cancelled."));
}

void Sharing::end() {
  if (job_->what == Export::kGif) {
    work_.session.transport.seek(job_->old_tick);
    work_.session.transport.paused = job_->was_paused;
    top_ = job_->old_view;
    plots_.end = job_->old_plot_end;
  }
  work_.settings.view = job_->old_choice;
  job_.reset();
}

void Sharing::draw_progress() {
  if (!job_) return;
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  const ImVec2 centre = ImGui::GetMainViewport()->GetCenter();
  const auto at = [&](float x, float y) { return centre + ImVec2(px(x), px(y)); };
  list.AddRectFilled({0, 0}, ImGui::GetIO().DisplaySize, faded(colour::kBackdrop, 0.5F));
  list.AddRectFilled(at(-170, -52), at(170, 52), colour::kPanel, px(6));
  list.AddRect(at(-170, -52), at(170, 52), colour::kControl, px(6));

  const float share = static_cast<float>(job_->steps_done) / static_cast<float>(job_->steps);
  draw_centred_text(list, at(0, -30), colour::kText, tr("Exporting: {:.0f}%", 100 * share));
  list.AddRectFilled(at(-150, -10), at(150, -2), colour::kControl);
  list.AddRectFilled(at(-150, -10), at(-150 + 300 * share, -2), colour::kAccent);

  const ImVec2 low = at(-50, 14);
  const ImVec2 high = at(50, 38);
  list.AddRectFilled(low, high, colour::kControl, px(4));
  draw_centred_text(list, at(0, 26), colour::kText, "Cancel");
  landmarks()["Cancel the export"] = cancel_button_ = {low.x, low.y, high.x, high.y};
}

bool Sharing::is_on_cancel(ImVec2 point) const {
  return point.x >= cancel_button_.x && point.y >= cancel_button_.y && point.x <= cancel_button_.z &&
         point.y <= cancel_button_.w;
}

}  // namespace kite::sandbox
