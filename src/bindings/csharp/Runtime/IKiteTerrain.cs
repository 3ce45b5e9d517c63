using System.Collections.Generic;

namespace Kite
{
    /// <summary>The questions of IKiteGround, for a level with heights and links: kite_terrain in kite.h.</summary>
    public interface IKiteTerrain
    {
        /// <summary>How far a navmesh's edges already are from the walls, or 0.</summary>
        double BakedRadius { get; }

        /// <summary>The disc walks along the floor that it starts on. The height is the floor's where it ends.</summary>
        double Sweep(KitePlace from, KiteVec2 to, double radius, out KiteVec2 normal, out double height);

        /// <summary>A place on the floor at the point's height comes before any other.</summary>
        bool Nearest(KitePlace point, double radius, double reach, out KitePlace found);

        KiteRoute Route(KiteFollowerId follower, KitePlace from, KitePlace to, double radius, List<KiteCorner> corners,
                        out double length);
    }
}
