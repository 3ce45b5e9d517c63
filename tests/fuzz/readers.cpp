#include "fuzz/readers.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "follow/save/words.hpp"
#include "lab/check/check.hpp"
#include "lab/grade/grade.hpp"
#include "lab/player/track.hpp"
#include "lab/project/project.hpp"
#include "lab/run/file_kind.hpp"
#include "lab/run/replay.hpp"
#include "lab/take/capture_file.hpp"
#include "lab/take/capture_take.hpp"
#include "lab/take/plot_data.hpp"
#include "lab/take/recording_file.hpp"
#include "lab/take/trace.hpp"
#include "lab/take/trace_file.hpp"
#include "sandbox/language/catalogue.hpp"
#include "sandbox/workspace/workspace.hpp"
#include "support/scratch.hpp"
#include "text/words.hpp"

namespace kite::test {
namespace {

using namespace lab;
using Seeds = std::vector<std::string>;

constexpr std::size_t kTicksRun = 12;
constexpr char kPartEnd = '\x1E';

const Scratch& workplace() {
  static const Scratch scratch;
  return scratch;
}

std::string as_file(const std::string& name, std::string_view bytes) {
  std::filesystem::create_directories((workplace() / name).parent_path());
  std::ofstream(workplace() / name, std::ios::binary) << bytes;
  return to_text(workplace() / name);
}

Seeds files(std::initializer_list<const char*> names) {
  Seeds seeds;
  for (const char* name : names) seeds.push_back(read_file(source_folder() / name, kMegabyte));
  return seeds;
}

void look_at(const Take& take) {
  const TickRange start{0, std::min(take.last_tick(), 10 * kTicksRun)};
  trace_rows(take, start);
  plot_samples(take, start, 0, kLaneSamples);
  grade(take, start, 0);
}

void run_briefly(const RunPlan& plan) {
  Runner runner =
      start_run(plan.path->frame(0, plan.hz), 0, plan.hz, plan.tuning, plan.preset(), plan.followers, plan.level);
  while (runner.take().size() <= std::min(kTicksRun, plan.path->last_tick(plan.hz))) step_along(runner, *plan.path);
  error_of([&] { judge(runner.take(), plan.expectations); });  // most are about more of the run than this
}

void read_as_preset(std::string_view bytes) { Preset().load_values(std::string(bytes), ignore_warning); }

void read_as_preset_file(std::string_view bytes) {
  const PresetFile file = open_preset(as_file("preset.json", bytes), ignore_warning);
  preset_file_text(file);
  if (preset_from_json(Json::parse(export_preset(file.preset))).get("distance.min") != file.preset.get("distance.min"))
    throw std::logic_error("an exported preset reads back differently");
  Runner runner = start_run({}, 0, 10, {}, file.preset, 3);
  for (std::size_t tick = 0; tick < kTicksRun; ++tick) runner.step({.position = Vec(tick % 9, 0) * 0.4, .input = {}});
}

// The first line holds the options, between bars.
LogOptions take_options(std::string_view& bytes) {
  const std::size_t end = std::min(bytes.find('\n'), bytes.size());
  std::vector<std::string> words = text::split(bytes.substr(0, end), '|');
  words.resize(6);
  bytes.remove_prefix(std::min(end + 1, bytes.size()));
  return {words[0], words[1].empty() ? std::nullopt : std::optional(60.0),
          words[2], words[3],
          words[4], text::split(words[5], ','),
          0,        false};
}

void read_as_track(std::string_view bytes) {
  const LogOptions options = take_options(bytes);
  RunPlan plan;
  plan.path = std::make_unique<Track>(bytes, options);
  run_briefly(plan);
}

void read_as_trace(std::string_view bytes) {
  const LogOptions options = take_options(bytes);
  // Two rows can ask for eight hours of frames, which is sound but slow.
  LogOptions players = options;
  players.columns.clear();
  if (Track(bytes, players).duration() < 10 && options.columns.empty()) look_at(read_trace(bytes, {}, options));
}

void read_as_scenario(std::string_view bytes) {
  RunOptions options;
  static const std::string beside = as_file("preset-v1.json", files({"tests/samples/preset-v1.json"})[0]);
  options.scenario = as_file("scenario.json", bytes);
  kind_of_file(to_path(options.scenario));
  run_briefly(plan_run(options, ignore_warning));
}

void read_as_project(std::string_view bytes) {
  static const std::string beside = as_file("preset-v1.json", files({"tests/samples/preset-v1.json"})[0]);
  const Path path = to_path(as_file("project.json", bytes));
  kind_of_file(path);
  const Project project = open_project(path, ignore_warning);
  if (project.level->walls.size() > 100) return;
  const Project again = open_project(to_path(as_file("again.json", project_file_text(project, path))), ignore_warning);
  const std::size_t member = project.party.size() - 1;
  const std::size_t context = project.contexts.size() - 1;
  if (again.preset(member, context).get("distance.min") != project.preset(member, context).get("distance.min") ||
      again.checks != project.checks)
    throw std::logic_error("a saved project reads back differently");
  export_paths(project, workplace() / "out");
  RunPlan plan = plan_run({}, project, ignore_warning);
  plan.path = std::make_unique<Track>("t,x,y\n0,0,0\n1,2,0\n", LogOptions());
  plan.expectations = project.expectations(members_in({}, project), context);
  run_briefly(plan);
}

void read_as_level(std::string_view bytes) {
  const auto level = std::make_shared<Level>(open_level(as_file("level.json", bytes), {}, ignore_warning).level);
  if (level->walls.size() > 100) return;
  level_from_json(Json::parse(level_file_text(*level)));
  Navigator(*level).route_now(level->spawn, level->spawn + Vec(9, 7), 0.3);
}

// The first line holds the options, between bars.
void read_as_navmesh(std::string_view bytes) {
  const LogOptions typed = take_options(bytes);
  ImportOptions options;
  options.mesh.axes = typed.axes;
  options.mesh.unit = typed.length_unit;
  RunPlan plan;
  plan.level = std::make_shared<Level>(open_level(as_file("mesh.obj", bytes), options, ignore_warning).level);
  if (plan.level->mesh.faces.size() > 100) return;
  level_from_json(Json::parse(level_file_text(*plan.level)));
  const Vec spawn = plan.level->spawn;
  plan.path = std::make_unique<Track>(fmt::format("t,x,y\n0,{0},{1}\n1,{2},{1}\n", spawn.x, spawn.y, spawn.x + 4));
  run_briefly(plan);
}

Seeds navmesh_seeds() {
  const Seeds meshes = files({"tests/fuzz/seeds/house.obj", "tests/fuzz/seeds/z-up.obj"});
  return {"\n" + meshes[0], "||cm||x,y\n" + meshes[1]};
}

void read_as_tiled_world(std::string_view bytes) {
  static const std::string beside = as_file("world/map_1_2.tmx", files({"tests/fuzz/seeds/isometric.tmx"})[0]);
  open_level(as_file("world/maps.world", bytes), {}, ignore_warning);
}

void read_as_tiled_project(std::string_view bytes) {
  static const std::string map = as_file("project/map.tmx", files({"tests/fuzz/seeds/isometric.tmx"})[0]);
  as_file("project/game.tiled-project", bytes);
  open_level(map, {}, ignore_warning);
}

void read_as_recording_file(std::string_view bytes) {
  const Take take = open_recording(to_path(as_file("take.kite", bytes)), ignore_warning).take;
  look_at(take);
  Rerun(take, {}).run_to(std::min(take.last_tick(), kTicksRun), take);
}

// The chunks' tags and plain contents, which get past the checksums and the compression.
void read_as_recording(std::string_view bytes) {
  const auto crc = [](const std::string& part) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(part.data()), part.size());
  };
  static const std::string start = files({"tests/samples/recording-v1.kite"})[0].substr(0, 12);
  std::string file = start;
  for (std::size_t parts = 0; bytes.size() >= 4; ++parts) {
    const std::size_t end =
        parts == 2 ? bytes.size() : std::max<std::size_t>(4, std::min(bytes.find(kPartEnd), bytes.size()));
    const std::string payload = compress(bytes.substr(4, end - 4));
    std::string header(bytes.substr(0, 4));
    append_u32(header, payload.size());
    append_u32(header, crc(payload));
    append_u32(header, crc(header));
    file += header + payload;
    bytes.remove_prefix(std::min(end + 1, bytes.size()));
  }
  read_as_recording_file(file);
}

Seeds recording_seeds() {
  RunOptions options;
  options.level = "bridge";
  Runner runner = start_run({}, 0, 60, {}, {}, 1, plan_run(options, ignore_warning).level);
  runner.step({});
  runner.command(SetValue{0, {"distance.min", 2}});
  runner.command(ShowCaption{"Away"});
  runner.step({.position = {9, 0}, .input = {}});
  runner.command(RemoveFollower{0});
  runner.step({});
  runner.take().marks.push_back({1, "here"});
  const std::string file = recording_head(runner.take()) + recording_block(runner.take(), 0);
  std::string seed;
  for (std::size_t at = 12; at < file.size(); at += 16 + u32_at(file, at + 4))
    seed += (seed.empty() ? "" : std::string(1, kPartEnd)) + file.substr(at, 4) +
            decompress(file.substr(at + 16, u32_at(file, at + 4)));
  return {seed};
}

// The checksum of each part is put right first.
void read_as_capture(std::string_view bytes) {
  constexpr std::size_t kHeader = 20;
  std::string file(bytes);
  for (std::size_t at = 16; at + kHeader + 8 <= file.size();) {
    const std::uint64_t length = follow::WordReader(std::string_view(file).substr(at + 12)).word();
    if (length > file.size() - at - kHeader - 8) break;
    const std::size_t end = at + kHeader + length;
    follow::WordWriter(&file[end]).word(row::checksum(std::string_view(file).substr(at, end - at)));
    at = end + 8;
  }
  const std::shared_ptr<const Capture> capture = read_capture(file, ignore_warning);
  if (capture->players.size() > 5000) return;
  const Take take = take_of(capture, nullptr);
  look_at(take);
  simulate_again(take);
}

// Its checksum is put right first.
void read_as_saved_world(std::string_view bytes) {
  std::string save(bytes.size() / 8 * 8, '\0');
  follow::WordReader in(bytes);
  follow::WordWriter out(save.data());
  while (out.length() + 8 < save.size()) out.word(in.word());
  if (!save.empty()) out.word(out.checksum());
  kite_world* made = nullptr;
  kite_world_create(&made);
  const std::unique_ptr<kite_world, decltype(&kite_world_destroy)> world(made, kite_world_destroy);
  if (kite_world_restore(made, save.data(), save.size()) != KITE_OK) throw UserError("refused");
  for (std::size_t tick = 0; tick < kTicksRun; ++tick) kite_world_step(made, 0.05);
  kite_explanation why{};
  why.size = sizeof why;
  kite_follower_explain(made, kite_follower_id{2} << 32U, &why);
}

void read_as_catalogue(std::string_view bytes) {
  const sandbox::Catalogue catalogue = within("catalogue", [&] { return sandbox::Catalogue(bytes); });
  // A translation that was accepted takes its key's values. If not, this throws what no reader may.
  const auto entry = catalogue.entries.find("Tour {} of {}: {:.1f} s");
  if (entry != catalogue.entries.end()) static_cast<void>(fmt::format(fmt::runtime(entry->second), 1, "two", 3.0));
}

void read_as_settings(std::string_view bytes) {
  sandbox::load_settings(to_path(as_file("settings.json", bytes)), ignore_warning);
}

Seeds settings_seeds() {
  sandbox::Settings settings;
  settings.remember("mine.json");
  settings.exports_on_change.push_back({"mine.json", "game.json"});
  sandbox::save_settings(settings, workplace() / "seed.json");
  return {workplace().read("seed.json")};
}

void read_as_autosave(std::string_view bytes) {
  static sandbox::Workspace work(kDefaultHz, {});  // which is slow to make
  as_file("autosave/left/lock", "");
  as_file("autosave/left/work.json", bytes);
  work.begin_project(sandbox::Design(), {});
  sandbox::Recovery recovery(workplace() / "autosave");
  recovery.look();
  if (recovery.is_offered) recovery.restore(0, work);
}

Seeds autosave_seeds() {
  sandbox::Workspace work(kDefaultHz, {});
  sandbox::Autosave autosave(workplace() / "seed");
  work.session.library.keep_from_elsewhere(
      open_recording(source_folder() / "tests/samples/recording-v1.kite", ignore_warning).take, true, true);
  autosave.save(work.project, work.session, work.notices);
  return {read_file(std::filesystem::directory_iterator(workplace() / "seed")->path() / "work.json", kMegabyte),
          read_file(source_folder() / "tests/samples/recovery-v1/work.json", kMegabyte)};
}

}  // namespace

std::span<const Reader> readers() {
  static const std::vector<Reader> all{
      {"preset", read_as_preset, [] { return files({"tests/samples/preset-v1.json"}); }},
      {"preset_file", read_as_preset_file,
       [] { return files({"tests/samples/preset-v1.json", "presets/dog.json", "tests/fuzz/seeds/extends.json"}); }},
      {"track", read_as_track, [] { return files({"tests/fuzz/seeds/track.txt", "tests/fuzz/seeds/trace.txt"}); }},
      {"trace", read_as_trace, [] { return files({"tests/fuzz/seeds/trace.txt", "tests/fuzz/seeds/midnight.txt"}); }},
      {"scenario", read_as_scenario,
       [] {
         return files({"tests/samples/scenario-v1.json", "assets/scenarios/hard-stop.json",
                       "tests/samples/scenario-v1-path.json", "tests/fuzz/seeds/orders.json"});
       }},
      {"project", read_as_project,
       [] { return files({"tests/samples/project-v1.json", "tests/fuzz/seeds/project.json"}); }},
      {"level", read_as_level,
       [] {
         return files({"tests/samples/level-v1.json", "tests/samples/level-v2.json", "tests/fuzz/seeds/grid.map",
                       "tests/fuzz/seeds/house.obj"});
       }},
      {"navmesh", read_as_navmesh, navmesh_seeds},
      {"tiled", read_as_level,
       [] {
         return files({"tests/fuzz/seeds/tiled.tmx", "tests/fuzz/seeds/tiled.tmj", "tests/fuzz/seeds/isometric.tmx",
                       "tests/fuzz/seeds/hexagonal.tmj"});
       }},
      {"tiled_world", read_as_tiled_world, [] { return files({"tests/fuzz/seeds/maps.world"}); }},
      {"tiled_project", read_as_tiled_project, [] { return files({"tests/fuzz/seeds/types.json"}); }},
      {"ldtk", read_as_level, [] { return files({"tests/fuzz/seeds/world.ldtk", "tests/fuzz/seeds/worlds.ldtk"}); }},
      {"recording_file", read_as_recording_file,
       [] { return files({"tests/samples/recording-v1.kite", "tests/samples/recording-v2.kite"}); }},
      {"recording", read_as_recording, recording_seeds},
      {"capture", read_as_capture, [] { return files({"tests/samples/capture-v1.kitecap"}); }},
      {"saved_world", read_as_saved_world,
       [] { return files({"tests/samples/world-v1.bin", "tests/samples/world-v1-parties.bin"}); }},
      {"catalogue", read_as_catalogue, [] { return files({"tests/fuzz/seeds/catalogue.json"}); }},
      {"settings", read_as_settings, settings_seeds},
      {"autosave", read_as_autosave, autosave_seeds}};
  return all;
}

}  // namespace kite::test
