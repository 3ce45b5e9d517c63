// The native side of bench.mjs. Usage: kite-web-peer PLAYERS PARTY TICKS
// Standard input has x, y and facing for each player, as doubles: once for the start, and then for each of TICKS ticks
// in a turn. After each turn it prints its processor seconds, and the sum of all coordinates so far.
#include <kite/kite.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

namespace {

struct Given {
  double x, y, facing;
};

void require(kite_status status) {
  if (status == KITE_OK) return;
  std::fprintf(stderr, "kite-web-peer: %s\n", kite_status_text(status));
  std::exit(1);
}

bool read_poses(std::vector<Given>& poses) {
  return std::fread(poses.data(), sizeof(Given), poses.size(), stdin) == poses.size();
}

kite_player_pose pose_of(const Given& given) {
  kite_player_pose pose{};
  pose.size = sizeof pose;
  pose.position = {given.x, given.y};
  pose.facing = given.facing;
  return pose;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  std::vector<kite_player_id> players(std::stoul(argv[1]));
  const std::size_t party = std::stoul(argv[2]);
  std::vector<kite_follower_id> followers;
  std::vector<Given> poses(players.size());
  kite_world* world = nullptr;
  require(kite_world_create(&world));
  if (!read_poses(poses)) return 2;
  for (std::size_t index = 0; index < players.size(); ++index) {
    const kite_player_pose pose = pose_of(poses[index]);
    require(kite_player_add(world, &pose, &players[index]));
    for (std::size_t seat = 0; seat < party; ++seat)
      require(kite_follower_add(world, players[index], nullptr, &followers.emplace_back()));
  }

  double sum = 0;
  kite_body body{};
  body.size = sizeof body;
  for (poses.resize(players.size() * std::stoul(argv[3])); read_poses(poses);) {
    const std::clock_t began = std::clock();
    for (auto next = poses.begin(); next != poses.end();) {
      for (const kite_player_id player : players) {
        const kite_player_pose pose = pose_of(*next++);
        require(kite_player_set_pose(world, player, &pose));
      }
      require(kite_world_step(world, 1.0 / 60));
      for (const kite_follower_id follower : followers) {
        require(kite_follower_get_body(world, follower, &body));
        sum += body.position.x + body.position.y;
      }
    }
    std::printf("%.9f %.17g\n", static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC, sum);
    std::fflush(stdout);
  }
  kite_world_destroy(world);
}
