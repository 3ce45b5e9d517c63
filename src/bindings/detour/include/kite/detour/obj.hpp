// Writes a Detour navmesh as OBJ. Part of detour_ground.hpp, and no interface of its own.
#pragma once

#include <locale>
#include <sstream>
#include <string>

#include "kite/detour/surface.hpp"
#include "kite/mesh/placement.hpp"

namespace kite::mesh_detail {

class ObjWriter {
 public:
  explicit ObjWriter(const Placement& placement) : placement_(placement) {
    text_.imbue(std::locale::classic());
    text_.setf(std::ios::fixed);
    text_.precision(6);  // any coarser, and the redraw of a capture often parts from the game
    text_ << "o navmesh\n";
  }

  void add(const dtNavMesh& mesh, const dtMeshTile& tile, const dtNavMeshQuery& query, const dtQueryFilter& filter) {
    for (int index = 0; index < tile.header->polyCount; ++index) {
      const DetourPolygon polygon{mesh.getPolyRefBase(&tile) | static_cast<dtPolyRef>(index), &tile,
                                  tile.polys + index};
      if (!query.isValidPolyRef(polygon.ref, &filter)) continue;
      if (polygon.poly->getType() == DT_POLYTYPE_GROUND) {
        add_faces(polygon, tile.detailMeshes[index]);
      } else if (polygon.poly->firstLink != DT_NULL_LINK) {
        add_link(polygon, *mesh.getOffMeshConnectionByRef(polygon.ref));
      }
    }
  }

  std::string text() const { return text_.str(); }

 private:
  void add_vertex(const float* position) {
    const kite_place place = placement_.to_kite(Spot{flat(position), position[1]});
    text_ << "v " << place.x << ' ' << place.height << ' ' << -place.y << '\n';
    ++vertices_;
  }

  // The detail triangles, since a polygon's own corners can be a metre from the ground between them.
  void add_faces(const DetourPolygon& polygon, const dtPolyDetail& detail) {
    const std::size_t first = vertices_ + 1;
    for (int corner = 0; corner < polygon.sides(); ++corner) add_vertex(polygon.vertex(corner));
    for (std::size_t extra = 0; extra < detail.vertCount; ++extra)
      add_vertex(polygon.tile->detailVerts + 3 * (detail.vertBase + extra));
    for (std::size_t triangle = 0; triangle < detail.triCount; ++triangle) {
      const unsigned char* corners = polygon.tile->detailTris + 4 * (detail.triBase + triangle);
      text_ << "f " << first + corners[0] << ' ' << first + corners[1] << ' ' << first + corners[2] << '\n';
    }
  }

  void add_link(const DetourPolygon& polygon, const dtOffMeshConnection& link) {
    add_vertex(polygon.vertex(0));
    add_vertex(polygon.vertex(1));
    text_ << "l " << vertices_ - 1 << ' ' << vertices_ << '\n';
    if ((link.flags & DT_OFFMESH_CON_BIDIR) != 0) text_ << "l " << vertices_ << ' ' << vertices_ - 1 << '\n';
  }

  const Placement& placement_;
  std::ostringstream text_;
  std::size_t vertices_ = 0;
};

}  // namespace kite::mesh_detail
