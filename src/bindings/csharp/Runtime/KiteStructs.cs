// The structs of kite.h, which documents each field. All are blittable, and the binding fills in their sizes.
using System;
using System.Runtime.InteropServices;

namespace Kite
{
    /// <summary>A point or a velocity on the ground plane, in metres.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KiteVec2
    {
        public double X, Y;

        public KiteVec2(double x, double y)
        {
            X = x;
            Y = y;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KitePlace
    {
        public double X, Y, Height;

        public KitePlace(double x, double y, double height)
        {
            X = x;
            Y = y;
            Height = height;
        }
    }

    /// <summary>How the ground under a body is moving. All zero on firm ground.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KiteMotion
    {
        public KiteVec2 Velocity;
        public double ClimbRate, TurnRate;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KiteCorner
    {
        public KitePlace Place;
        /// <summary>0 if it is walked to, or else your id for the link from the corner before.</summary>
        public ulong Link;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KitePerson
    {
        public KitePlace Place;
        public KiteVec2 Velocity;
        public double Radius;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KiteLink
    {
        internal uint size;
        /// <summary>0 while the body is Kite's.</summary>
        public ulong Id;
        public KitePlace From, To;
    }

    /// <summary>One row of the parameter table.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KiteParamInfo
    {
        internal uint size;
        public KiteParamKind Kind;
        internal IntPtr key, label, unit, help, choices;
        public double DefaultValue;
        public double Lowest, Highest;
        public double SliderLow, SliderHigh;

        public string Key => Utf8.Read(key);
        public string Label => Utf8.Read(label);
        public string Unit => Utf8.Read(unit);
        public string Help => Utf8.Read(help);
        public string[] Choices => Utf8.Read(choices).Split(new[] { '|' }, StringSplitOptions.RemoveEmptyEntries);
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KiteReason
    {
        public KiteReasonCode Code;
        public double Value, Limit;

        /// <summary>The reason in English, such as "gap 5.2 m passed Max 5.0 m".</summary>
        public override string ToString()
        {
            var text = new byte[128];
            KiteStatus status = Native.kite_reason_text(ref this, text, (UIntPtr)text.Length);
            return status == KiteStatus.Ok ? Utf8.Read(text) : Code.ToString();
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KiteEvent
    {
        public KiteFollowerId Follower;
        public KiteEventType Type;
        /// <summary>Cast to KiteState, KiteSide or KiteGait, according to the type.</summary>
        public int From, To;
        public KiteReason Reason;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KitePlayerPose
    {
        internal uint size;
        public KitePoseFlags Flags;
        public KiteVec2 Position;
        /// <summary>Degrees counter-clockwise from +X.</summary>
        public double Facing, CameraFacing;
        public KiteVec2 CameraPosition;
        public double Height;
        public KiteVec2 Velocity;
        public double Radius;
        public KiteMotion Ground;
        public KiteVec2 Attention;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KiteBody
    {
        internal uint size;
        public KiteVec2 Position, Velocity;
        /// <summary>Degrees counter-clockwise from +X.</summary>
        public double Facing;
        public double Height;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KiteAnimation
    {
        internal uint size;
        public KiteGait Gait;
        public double Speed, ForwardSpeed, LeftwardSpeed, TurnRate;
        /// <summary>Degrees, like a facing.</summary>
        public double Gaze;
        /// <summary>0 while it stands, and -1 with no stop in view.</summary>
        public double StopDistance;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KitePrediction
    {
        public KitePlace Place;
        public KiteVec2 Velocity;
        public double Facing;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct KiteOrder
    {
        internal uint size;
        internal KiteOrderKind kind;
        internal KiteOrderFlags flags;
        internal int viaCount;
        internal KitePlace place;
        internal double facing;
        internal IntPtr via;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KiteSpot
    {
        public KiteVec2 Position;
        public KiteSpotVerdict Verdict;
    }

    /// <summary>What a follower is doing and why.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KiteExplanation
    {
        internal uint size;
        public KiteState State;
        public KiteReason Reason;
        public KiteSide Side;
        internal int avoiding; // a bool would not be blittable
        public KiteVec2 Slot, OtherSlot, FanOrigin;
        public double FanHeading, Urgency, SlotAngle, SlotDistance, MinDistance, MaxDistance, ReactionDelay;
        public KiteVec2 SeenPosition, SeenVelocity;
        public double SeenFacing;
        public KiteVec2 WantedVelocity;
        public KiteWay Way;
        public int CornerCount;
        internal KiteVec2 corners0, corners1, corners2, corners3; // nor would an array
        internal KiteSpot spots0, spots1, spots2, spots3, spots4, spots5;
        public KiteOrderKind Order;
        public int BendCount;
        public KitePlace Goal;
        internal KiteVec2 bends0, bends1, bends2, bends3, bends4, bends5, bends6, bends7, bends8, bends9;

        public bool Avoiding => avoiding != 0;

        /// <param name="index">Below CornerCount.</param>
        public KiteVec2 GetCorner(int index)
        {
            switch (index)
            {
                case 0: return corners0;
                case 1: return corners1;
                case 2: return corners2;
                case 3: return corners3;
                default: throw new ArgumentOutOfRangeException(nameof(index));
            }
        }

        /// <param name="index">Below BendCount.</param>
        public KiteVec2 GetBend(int index)
        {
            switch (index)
            {
                case 0: return bends0;
                case 1: return bends1;
                case 2: return bends2;
                case 3: return bends3;
                case 4: return bends4;
                case 5: return bends5;
                case 6: return bends6;
                case 7: return bends7;
                case 8: return bends8;
                case 9: return bends9;
                default: throw new ArgumentOutOfRangeException(nameof(index));
            }
        }

        /// <param name="index">Below KiteLibrary.ShownSpots.</param>
        public KiteSpot GetSpot(int index)
        {
            switch (index)
            {
                case 0: return spots0;
                case 1: return spots1;
                case 2: return spots2;
                case 3: return spots3;
                case 4: return spots4;
                case 5: return spots5;
                default: throw new ArgumentOutOfRangeException(nameof(index));
            }
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct KiteGround
    {
        internal uint size;
        internal IntPtr user, sweep, nearest, route;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct KiteTerrain
    {
        internal uint size;
        internal IntPtr user;
        internal double bakedRadius;
        internal IntPtr sweep, nearest, route;
    }
}
