// Kite's followers, with the default preset, through the C interface.
#pragma once

#include <functional>
#include <span>

#include "bench/scene.hpp"

namespace kite::bench {

class KiteParties final : public Contender {
 public:
  // With more `players` than the scene has, its paths are used again. Parties that share ground do not mind each other.
  KiteParties(const Scene& scene, std::size_t players, const kite_ground* ground = nullptr,
              std::size_t party_size = kPartySize);

  void step(std::size_t tick) override;
  // The library's part alone, with nothing read back.
  void step_blind(std::size_t tick);
  std::size_t count_idle() const;
  // Asks where everyone will be, as an animator would.
  void predict() const;
  // The first of each party leads to where its player ends up, and the second waits.
  void give_orders();
  void keep_histories();
  void set_people(std::span<const kite_person> people);

  std::function<void()> begin_tick;  // for the ground

 private:
  kite_player_pose pose_at(std::size_t tick, std::size_t player) const;

  const Scene& scene_;
  std::unique_ptr<kite_world, decltype(&kite_world_destroy)> world_{nullptr, kite_world_destroy};
  std::vector<kite_player_id> players_;
  std::vector<kite_follower_id> followers_;
};

}  // namespace kite::bench
