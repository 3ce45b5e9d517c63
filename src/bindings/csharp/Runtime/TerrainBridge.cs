// The part of GroundBridge that carries the library's questions to an IKiteTerrain.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Kite
{
    internal sealed partial class GroundBridge
    {
        [UnmanagedFunctionPointer(Native.Convention)]
        delegate double WalkFunction(IntPtr user, KitePlace from, KiteVec2 to, double radius, ref KiteVec2 normal,
                                     ref double height);
        [UnmanagedFunctionPointer(Native.Convention)]
        delegate int FloorFunction(IntPtr user, KitePlace point, double radius, double reach, ref KitePlace found);
        [UnmanagedFunctionPointer(Native.Convention)]
        delegate KiteRoute WayFunction(IntPtr user, KiteFollowerId follower, KitePlace from, KitePlace to,
                                       double radius, IntPtr corners, int capacity, ref int count, ref double length);

        static readonly WalkFunction walk = Walk;
        static readonly FloorFunction floor = Floor;
        static readonly WayFunction way = Way;

        readonly List<KiteCorner> places = new List<KiteCorner>(64);

        internal IKiteTerrain Terrain;

        internal static KiteTerrain Callbacks(GCHandle bridge, double bakedRadius) => new KiteTerrain
        {
            size = SizeOf<KiteTerrain>.Bytes,
            user = GCHandle.ToIntPtr(bridge),
            bakedRadius = bakedRadius,
            sweep = Marshal.GetFunctionPointerForDelegate(walk),
            nearest = Marshal.GetFunctionPointerForDelegate(floor),
            route = Marshal.GetFunctionPointerForDelegate(way),
        };

        [MonoPInvokeCallback(typeof(WalkFunction))]
        static double Walk(IntPtr user, KitePlace from, KiteVec2 to, double radius, ref KiteVec2 normal,
                           ref double height)
        {
            GroundBridge bridge = Enter(user);
            try
            {
                if (!bridge.HasFailed) return bridge.Terrain.Sweep(from, to, radius, out normal, out height);
            }
            catch (Exception thrown) { bridge.failure = thrown; }
            finally { bridge.IsAnswering = false; }
            normal = Back(new KiteVec2(from.X, from.Y), to);
            height = from.Height;
            return 0;
        }

        [MonoPInvokeCallback(typeof(FloorFunction))]
        static int Floor(IntPtr user, KitePlace point, double radius, double reach, ref KitePlace found)
        {
            GroundBridge bridge = Enter(user);
            try
            {
                if (!bridge.HasFailed) return bridge.Terrain.Nearest(point, radius, reach, out found) ? 1 : 0;
            }
            catch (Exception thrown) { bridge.failure = thrown; }
            finally { bridge.IsAnswering = false; }
            return 0;
        }

        [MonoPInvokeCallback(typeof(WayFunction))]
        static KiteRoute Way(IntPtr user, KiteFollowerId follower, KitePlace from, KitePlace to, double radius,
                             IntPtr corners, int capacity, ref int count, ref double length)
        {
            GroundBridge bridge = Enter(user);
            try
            {
                if (!bridge.HasFailed)
                {
                    bridge.places.Clear();
                    KiteRoute result = bridge.Terrain.Route(follower, from, to, radius, bridge.places, out length);
                    count = Math.Min(bridge.places.Count, capacity);
                    for (int i = 0; i < count; ++i) Memory.WriteCorner(corners, i, bridge.places[i]);
                    return result;
                }
            }
            catch (Exception thrown) { bridge.failure = thrown; }
            finally { bridge.IsAnswering = false; }
            count = 0;
            return KiteRoute.Pending;
        }
    }
}
