// The functions of kite.h, and the handles that free what they make.
using System;
using System.Runtime.InteropServices;

namespace Kite
{
    internal static class Native
    {
#if KITE_STATIC && !UNITY_EDITOR // the Editor has a platform's symbols, but always loads a shared library
        const string Library = "__Internal"; // linked into the game's own program
#else
        const string Library = "kite";
#endif
        internal const CallingConvention Convention = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern IntPtr kite_version();
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern IntPtr kite_status_text(KiteStatus status);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern int kite_self_check();
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern int kite_param_count();
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_param_describe(int index, ref KiteParamInfo info);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern IntPtr kite_state_name(KiteState state);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_reason_text(
            ref KiteReason reason, [Out] byte[] buffer, UIntPtr capacity);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_preset_create(out PresetHandle preset);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern void kite_preset_destroy(IntPtr preset);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_preset_load_json(
            PresetHandle preset, byte[] bytes, UIntPtr length, KiteLoadFlags flags);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_preset_set(PresetHandle preset, byte[] key, double value);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_preset_get(PresetHandle preset, byte[] key, out double value);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_preset_check(PresetHandle preset);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern IntPtr kite_preset_message(PresetHandle preset);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_preset_slot_at(
            PresetHandle preset, double urgency, out double angle, out double distance);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_world_create(out WorldHandle world);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern void kite_world_destroy(IntPtr world);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_world_step(WorldHandle world, double dt);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_world_events(WorldHandle world, out IntPtr events, out UIntPtr count);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_world_save(
            WorldHandle world, [Out] byte[] buffer, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_world_restore(WorldHandle world, byte[] buffer, UIntPtr length);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_world_set_ground(WorldHandle world, KiteGround[] oneOrNull);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_world_set_terrain(WorldHandle world, KiteTerrain[] oneOrNull);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_world_set_people(WorldHandle world, KitePerson[] people, UIntPtr count);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_world_set_points_of_interest(
            WorldHandle world, KitePlace[] points, UIntPtr count);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_player_add(
            WorldHandle world, ref KitePlayerPose pose, out KitePlayerId player);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_player_remove(WorldHandle world, KitePlayerId player);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_player_set_pose(
            WorldHandle world, KitePlayerId player, ref KitePlayerPose pose);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_player_keep_history(
            WorldHandle world, KitePlayerId player, double seconds);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_player_capture(
            WorldHandle world, KitePlayerId player, [Out] byte[] buffer, UIntPtr capacity, out UIntPtr length);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_add(
            WorldHandle world, KitePlayerId player, PresetHandle preset, out KiteFollowerId follower);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_remove(WorldHandle world, KiteFollowerId follower);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_set_preset(
            WorldHandle world, KiteFollowerId follower, PresetHandle preset);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_blend_preset(
            WorldHandle world, KiteFollowerId follower, PresetHandle preset, double seconds);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_set_body(
            WorldHandle world, KiteFollowerId follower, ref KiteBody body);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_get_body(
            WorldHandle world, KiteFollowerId follower, ref KiteBody body);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_set_ground_motion(
            WorldHandle world, KiteFollowerId follower, KiteMotion[] oneOrNull);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_get_link(
            WorldHandle world, KiteFollowerId follower, ref KiteLink link);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_return_body(
            WorldHandle world, KiteFollowerId follower, KiteBody[] oneOrNull);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_get_animation(
            WorldHandle world, KiteFollowerId follower, ref KiteAnimation animation);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_order(
            WorldHandle world, KiteFollowerId follower, ref KiteOrder order);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_take_body(WorldHandle world, KiteFollowerId follower);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_set_player(
            WorldHandle world, KiteFollowerId follower, KitePlayerId player);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_predict(
            WorldHandle world, KiteFollowerId follower, double[] times, UIntPtr count,
            [Out] KitePrediction[] predictions);
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern KiteStatus kite_follower_explain(
            WorldHandle world, KiteFollowerId follower, ref KiteExplanation explanation);
    }

    internal static class SizeOf<T> where T : struct
    {
        internal static readonly uint Bytes = (uint)Marshal.SizeOf(typeof(T));
    }

    internal sealed class PresetHandle : SafeHandle
    {
        internal static readonly PresetHandle Null = new PresetHandle();

        public PresetHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.kite_preset_destroy(handle);
            return true;
        }
    }

    internal sealed class WorldHandle : SafeHandle
    {
        internal GCHandle Ground; // what the library hands back to the callbacks

        public WorldHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.kite_world_destroy(handle);
            if (Ground.IsAllocated) Ground.Free();
            return true;
        }
    }
}
