// A* across a mesh, which can stop and carry on later.
#pragma once

#include <queue>

#include "lab/navigation/mesh.hpp"

namespace kite::lab::navigation {

class Search {
 public:
  // The ends must be connected, and the mesh must outlive the search.
  Search(const Mesh& mesh, const MeshPoint& start, const MeshPoint& goal);

  // Takes at most `steps`, and says how many it took.
  std::size_t advance(std::size_t steps);
  bool is_done() const { return done_; }
  // Once done: the sides to cross, in order.
  std::vector<Portal> corridor() const;

 private:
  // The best known way out of a triangle by one side.
  struct Crossing {
    Vec position{};
    double travelled = 0;
    double estimate = kEndless;  // of the whole way
    std::uint32_t side = kNone;
    std::uint32_t previous = kNone;
    bool settled = false;
  };
  using Entry = std::pair<double, std::uint32_t>;  // an estimate and its crossing

  void leave(std::uint32_t triangle, std::uint32_t crossing);

  const Mesh* mesh_;
  MeshPoint goal_;
  std::vector<Crossing> crossings_;  // the first stands for the start
  std::vector<std::uint32_t> crossing_by_side_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  std::uint32_t last_ = 0;
  bool done_;
};

}  // namespace kite::lab::navigation
