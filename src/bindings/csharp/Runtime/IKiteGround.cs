using System.Collections.Generic;

namespace Kite
{
    /// <summary>All that Kite knows of a level: kite_ground in kite.h. A body is a disc. These must not use the world
    /// that asks.</summary>
    public interface IKiteGround
    {
        /// <summary>The share, from 0 to 1, of the straight way that the disc can travel. Below 1, the normal points
        /// out of what stops it. A disc that touches something is stopped only by moving further in.</summary>
        double Sweep(KiteVec2 from, KiteVec2 to, double radius, out KiteVec2 normal);

        /// <summary>The nearest place within reach where the disc fits, which may be the point itself.</summary>
        bool Nearest(KiteVec2 point, double radius, double reach, out KiteVec2 found);

        /// <summary>A way round: add its corners after the start to the empty list, and give its whole length. With
        /// None, it leads to the nearest reachable point. After Pending the same follower asks again.</summary>
        KiteRoute Route(KiteFollowerId follower, KiteVec2 from, KiteVec2 to, double radius, List<KiteVec2> corners,
                        out double length);
    }
}
