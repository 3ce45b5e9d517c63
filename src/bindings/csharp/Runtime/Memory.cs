// Reaches into the library's arrays field by field: Marshal.PtrToStructure makes garbage, and pointers need /unsafe.
using System;
using System.Runtime.InteropServices;

namespace Kite
{
    internal static class Memory
    {
        static readonly int followerAt = Offset<KiteEvent>(nameof(KiteEvent.Follower));
        static readonly int typeAt = Offset<KiteEvent>(nameof(KiteEvent.Type));
        static readonly int fromAt = Offset<KiteEvent>(nameof(KiteEvent.From));
        static readonly int toAt = Offset<KiteEvent>(nameof(KiteEvent.To));
        static readonly int reasonAt = Offset<KiteEvent>(nameof(KiteEvent.Reason));
        static readonly int codeAt = reasonAt + Offset<KiteReason>(nameof(KiteReason.Code));
        static readonly int valueAt = reasonAt + Offset<KiteReason>(nameof(KiteReason.Value));
        static readonly int limitAt = reasonAt + Offset<KiteReason>(nameof(KiteReason.Limit));

        internal static KiteEvent ReadEvent(IntPtr events, int index)
        {
            IntPtr start = events + index * (int)SizeOf<KiteEvent>.Bytes;
            return new KiteEvent
            {
                Follower = unchecked((KiteFollowerId)Marshal.ReadInt64(start, followerAt)),
                Type = (KiteEventType)Marshal.ReadInt32(start, typeAt),
                From = Marshal.ReadInt32(start, fromAt),
                To = Marshal.ReadInt32(start, toAt),
                Reason = new KiteReason
                {
                    Code = (KiteReasonCode)Marshal.ReadInt32(start, codeAt),
                    Value = BitConverter.Int64BitsToDouble(Marshal.ReadInt64(start, valueAt)),
                    Limit = BitConverter.Int64BitsToDouble(Marshal.ReadInt64(start, limitAt)),
                },
            };
        }

        internal static void WriteVec2(IntPtr points, int index, KiteVec2 point)
        {
            IntPtr start = points + index * 2 * sizeof(double);
            Marshal.WriteInt64(start, 0, BitConverter.DoubleToInt64Bits(point.X));
            Marshal.WriteInt64(start, sizeof(double), BitConverter.DoubleToInt64Bits(point.Y));
        }

        internal static void WriteCorner(IntPtr corners, int index, KiteCorner corner)
        {
            IntPtr start = corners + index * (int)SizeOf<KiteCorner>.Bytes;
            WriteVec2(start, 0, new KiteVec2(corner.Place.X, corner.Place.Y));
            Marshal.WriteInt64(start, 2 * sizeof(double), BitConverter.DoubleToInt64Bits(corner.Place.Height));
            Marshal.WriteInt64(start, 3 * sizeof(double), unchecked((long)corner.Link));
        }

        static int Offset<T>(string field) => (int)Marshal.OffsetOf(typeof(T), field);
    }
}
