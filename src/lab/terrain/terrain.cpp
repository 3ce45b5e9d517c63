#include "lab/terrain/terrain.hpp"

#include <set>

#include "kite/mesh/answers.hpp"
#include "lab/shapes/face_search.hpp"
#include "lab/terrain/baking.hpp"

namespace kite::lab {

struct Terrain::Piece {
  Piece(const NavMesh& source, const std::vector<Link>& links)
      : mesh(source), search(mesh, links), answers(mesh, placement, source.radius) {}

  terrain::FaceMesh mesh;
  terrain::FaceSearch search;
  mesh_detail::Placement placement;
  mesh_detail::Answers<terrain::FaceMesh> answers;
};

Terrain::Terrain(const Level& level)
    : fixed_(terrain::fixed_mesh(level)), links_(level.links), platforms_(level.platforms), poses_(platforms_.size()) {
  for (const Platform& platform : platforms_)
    decks_.push_back(std::make_unique<Piece>(terrain::deck_mesh(platform.deck, fixed_.radius), std::vector<Link>{}));
  set_time(0);
  land();
}

Terrain::~Terrain() = default;

void Terrain::set_time(double time) {
  for (std::size_t index = 0; index < platforms_.size(); ++index) {
    const DeckPose pose = deck_at(platforms_[index], time);
    is_land_current_ = is_land_current_ && pose.berth == poses_[index].berth;
    poses_[index] = pose;
    const Place origin{pose.moved({}).position, pose.now.height};
    decks_[index]->placement = mesh_detail::Placement().moved(to_c(origin), pose.turned);
  }
}

std::vector<Berth> Terrain::berths() const {
  std::vector<Berth> berths(poses_.size());
  std::ranges::transform(poses_, berths.begin(), &DeckPose::berth);
  return berths;
}

Terrain::Piece& Terrain::land() {
  constexpr std::size_t kRemembered = 9;  // every state of two platforms
  if (is_land_current_) return *lands_.front().second;
  const std::vector<Berth> now = berths();
  const auto found = std::ranges::find_if(lands_, [&](const auto& entry) { return entry.first == now; });
  if (found != lands_.end()) {
    lands_.splice(lands_.begin(), lands_, found);
  } else {
    NavMesh whole = fixed_;
    for (std::size_t index = 0; index < platforms_.size(); ++index) {
      if (now[index] != Berth::kUnderWay)
        terrain::dock(whole, deck_outline(platforms_[index], poses_[index]), poses_[index].now.height);
    }
    lands_.emplace_front(now, std::make_unique<Piece>(whole, links_));
    if (lands_.size() > kRemembered) lands_.pop_back();
  }
  is_land_current_ = true;
  return *lands_.front().second;
}

Terrain::Piece& Terrain::piece_under(const kite_place& place) {
  for (std::size_t index = 0; index < platforms_.size(); ++index) {
    if (poses_[index].berth == Berth::kUnderWay && is_aboard(platforms_[index], poses_[index], to_place(place)))
      return *decks_[index];
  }
  return land();
}

double Terrain::sweep(kite_place from, kite_vec2 to, double radius, kite_vec2& normal, double& height) {
  return piece_under(from).answers.sweep(from, to, radius, normal, height);
}

bool Terrain::nearest(kite_place point, double radius, double reach, kite_place& found) {
  Piece& own = piece_under(point);
  bool has_found = own.answers.nearest(point, radius, reach, found);
  if (&own != &land()) return has_found;
  for (std::size_t index = 0; index < platforms_.size(); ++index) {
    kite_place aboard{};
    if (poses_[index].berth != Berth::kUnderWay || !decks_[index]->answers.nearest(point, radius, reach, aboard))
      continue;
    if (!has_found || gap_between(to_place(aboard), to_place(point)) < gap_between(to_place(found), to_place(point)))
      found = aboard;
    has_found = true;
  }
  return has_found;
}

int32_t Terrain::route(kite_place from, kite_place to, double radius, kite_corner* corners, int32_t capacity,
                       int32_t& count, double& length) {
  using Foothold = terrain::FaceMesh::Foothold;
  Piece& piece = piece_under(from);
  const auto find = [&](const Foothold& start, const Foothold& end, const mesh_detail::Spot& goal) {
    return piece.search.find(start, end, goal, 2 * (radius - fixed_.radius));
  };
  const int32_t status =
      piece.answers.route(from, to, radius, find, piece.search.corners(), corners, capacity, count, length);
  return &piece == &piece_under(to) ? status : KITE_ROUTE_NONE;
}

std::optional<double> Terrain::floor_under(const Place& place) {
  terrain::FaceMesh& faces = land().mesh;
  faces.look_at(place.height, mesh_detail::kEndless);
  const terrain::FaceMesh::Foothold found = faces.foothold(terrain::to_point(place.position), fixed_.radius);
  return found ? std::optional(faces.height_on(found.polygon, found.point)) : std::nullopt;
}

std::vector<double> Terrain::storeys() {
  constexpr double kApart = 2;  // m
  const terrain::Faces& faces = land().mesh.faces();
  std::vector<std::pair<double, double>> floors(faces.count());  // area and height
  for (std::uint32_t face = 0; face < faces.count(); ++face)
    floors[face] = {faces.area(face), faces.corners_of(face)[0].height};
  std::ranges::sort(floors, std::greater());
  std::set<double> heights;
  for (const auto& [area, height] : floors) {
    if (heights.upper_bound(height - kApart) == heights.lower_bound(height + kApart)) heights.insert(height);
  }
  return {heights.begin(), heights.end()};
}

std::vector<Link> Terrain::usable_links() {
  std::vector<Link> links;
  for (const terrain::Hop& hop : land().search.hops())
    links.push_back({terrain::from_spot(hop.from), terrain::from_spot(hop.to)});
  return links;
}

const terrain::FaceMesh& Terrain::mesh() { return land().mesh; }

}  // namespace kite::lab
