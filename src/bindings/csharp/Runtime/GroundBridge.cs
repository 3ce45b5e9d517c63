// Carries the library's questions to an IKiteGround. Ahead-of-time compilers can call back only static methods.
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Kite
{
    internal sealed partial class GroundBridge
    {
        // Ahead-of-time compilers look for an attribute of this name, so the binding need not refer to the engine's.
        // It is private, so that a game with both `using AOT;` and `using Kite;` sees only the engine's.
        [AttributeUsage(AttributeTargets.Method)]
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type delegateType) { }
        }

        [UnmanagedFunctionPointer(Native.Convention)]
        delegate double SweepFunction(IntPtr user, KiteVec2 from, KiteVec2 to, double radius, ref KiteVec2 normal);
        [UnmanagedFunctionPointer(Native.Convention)]
        delegate int NearestFunction(IntPtr user, KiteVec2 point, double radius, double reach, ref KiteVec2 found);
        [UnmanagedFunctionPointer(Native.Convention)]
        delegate KiteRoute RouteFunction(IntPtr user, KiteFollowerId follower, KiteVec2 from, KiteVec2 to,
                                         double radius, IntPtr corners, int capacity, ref int count, ref double length);

        // Held for good, since the library keeps pointers to them.
        static readonly SweepFunction sweep = Sweep;
        static readonly NearestFunction nearest = Nearest;
        static readonly RouteFunction route = Route;

        readonly List<KiteVec2> corners = new List<KiteVec2>(64);
        Exception failure;

        internal IKiteGround Ground;
        internal bool IsAnswering { get; private set; }

        internal static KiteGround Callbacks(GCHandle bridge) => new KiteGround
        {
            size = SizeOf<KiteGround>.Bytes,
            user = GCHandle.ToIntPtr(bridge),
            sweep = Marshal.GetFunctionPointerForDelegate(sweep),
            nearest = Marshal.GetFunctionPointerForDelegate(nearest),
            route = Marshal.GetFunctionPointerForDelegate(route),
        };

        // An exception must not unwind through C. So the first is kept until the library returns, and meanwhile every
        // question gets the answer that keeps a follower where it is.
        internal bool HasFailed => failure != null;

        internal void ThrowIfFailed()
        {
            if (failure == null) return;
            Exception thrown = failure;
            failure = null;
            ExceptionDispatchInfo.Capture(thrown).Throw();
        }

        static GroundBridge Enter(IntPtr user)
        {
            var bridge = (GroundBridge)GCHandle.FromIntPtr(user).Target;
            bridge.IsAnswering = true;
            return bridge;
        }

        static KiteVec2 Back(KiteVec2 from, KiteVec2 to)
        {
            double x = from.X - to.X, y = from.Y - to.Y, length = Math.Sqrt(x * x + y * y);
            return length > 0 ? new KiteVec2(x / length, y / length) : new KiteVec2(1, 0);
        }

        [MonoPInvokeCallback(typeof(SweepFunction))]
        static double Sweep(IntPtr user, KiteVec2 from, KiteVec2 to, double radius, ref KiteVec2 normal)
        {
            GroundBridge bridge = Enter(user);
            try
            {
                if (!bridge.HasFailed) return bridge.Ground.Sweep(from, to, radius, out normal);
            }
            catch (Exception thrown) { bridge.failure = thrown; }
            finally { bridge.IsAnswering = false; }
            normal = Back(from, to);
            return 0;
        }

        [MonoPInvokeCallback(typeof(NearestFunction))]
        static int Nearest(IntPtr user, KiteVec2 point, double radius, double reach, ref KiteVec2 found)
        {
            GroundBridge bridge = Enter(user);
            try
            {
                if (!bridge.HasFailed) return bridge.Ground.Nearest(point, radius, reach, out found) ? 1 : 0;
            }
            catch (Exception thrown) { bridge.failure = thrown; }
            finally { bridge.IsAnswering = false; }
            return 0;
        }

        [MonoPInvokeCallback(typeof(RouteFunction))]
        static KiteRoute Route(IntPtr user, KiteFollowerId follower, KiteVec2 from, KiteVec2 to, double radius,
                               IntPtr corners, int capacity, ref int count, ref double length)
        {
            GroundBridge bridge = Enter(user);
            try
            {
                if (!bridge.HasFailed)
                {
                    bridge.corners.Clear();
                    KiteRoute result = bridge.Ground.Route(follower, from, to, radius, bridge.corners, out length);
                    count = Math.Min(bridge.corners.Count, capacity);
                    for (int i = 0; i < count; ++i) Memory.WriteVec2(corners, i, bridge.corners[i]);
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
