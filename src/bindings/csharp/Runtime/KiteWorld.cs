using System;
using System.Runtime.InteropServices;

namespace Kite
{
    /// <summary>Players and their followers. The calls that a game makes each frame leave no garbage. Use a world from
    /// one thread at a time.</summary>
    public sealed class KiteWorld : IDisposable
    {
        readonly WorldHandle handle;
        readonly GroundBridge bridge = new GroundBridge();
        readonly KiteMotion[] oneMotion = new KiteMotion[1];
        readonly KiteBody[] oneBody = new KiteBody[1];

        public KiteWorld()
        {
            KiteException.Check(Native.kite_world_create(out handle));
            // Weak, so that a ground which refers to its world does not keep it alive for ever.
            handle.Ground = GCHandle.Alloc(bridge, GCHandleType.Weak);
        }

        public void Dispose()
        {
            if (!handle.IsClosed) Handle.Dispose();
        }

        WorldHandle Handle
        {
            get
            {
                if (handle.IsClosed) throw new ObjectDisposedException(nameof(KiteWorld));
                if (bridge.IsAnswering)
                    throw new InvalidOperationException("A ground must not use the world that asks.");
                return handle;
            }
        }

        /// <summary>Moves every follower on, after the players' poses were set. If the ground throws, the step ends
        /// with every way blocked, and then throws that exception.</summary>
        public void Step(double seconds) => Check(Native.kite_world_step(Handle, seconds));

        /// <summary>How many things happened in the last step. Read them before the world next changes.</summary>
        public int EventCount
        {
            get
            {
                Check(Native.kite_world_events(Handle, out IntPtr events, out UIntPtr count));
                return (int)count;
            }
        }

        public KiteEvent GetEvent(int index)
        {
            Check(Native.kite_world_events(Handle, out IntPtr events, out UIntPtr count));
            if (index < 0 || index >= (int)count) throw new ArgumentOutOfRangeException(nameof(index));
            KiteEvent happened = Memory.ReadEvent(events, index);
            GC.KeepAlive(handle); // which owns the array
            return happened;
        }

        /// <summary>All of the world's state, ids included, but not its ground.</summary>
        public byte[] Save()
        {
            var bytes = new byte[Save(null)];
            Save(bytes);
            return bytes;
        }

        /// <summary>Saves into a buffer of your own, and gives the length. Null gives only the length.</summary>
        public int Save(byte[] buffer)
        {
            Check(Native.kite_world_save(Handle, buffer, (UIntPtr)(buffer?.Length ?? 0), out UIntPtr length));
            return checked((int)length);
        }

        public void Restore(byte[] bytes) => Restore(bytes, bytes?.Length ?? 0);

        public void Restore(byte[] buffer, int length)
        {
            if (buffer == null) throw new ArgumentNullException(nameof(buffer));
            if (length < 0 || length > buffer.Length) throw new ArgumentOutOfRangeException(nameof(length));
            Check(Native.kite_world_restore(Handle, buffer, (UIntPtr)length));
        }

        /// <summary>Starts a rolling history of this player's party, from 1 to 600 seconds long; 0 ends it.</summary>
        public void KeepHistory(KitePlayerId player, double seconds) =>
            Check(Native.kite_player_keep_history(Handle, player, seconds));

        /// <summary>The history as the bytes of a .kitecap file, which the sandbox opens.</summary>
        public byte[] Capture(KitePlayerId player)
        {
            var bytes = new byte[Capture(player, null)];
            Capture(player, bytes);
            return bytes;
        }

        /// <summary>Captures into a buffer of your own, and gives the length. Null gives only the length.</summary>
        public int Capture(KitePlayerId player, byte[] buffer)
        {
            var capacity = (UIntPtr)(buffer?.Length ?? 0);
            Check(Native.kite_player_capture(Handle, player, buffer, capacity, out UIntPtr length));
            return checked((int)length);
        }

        /// <summary>Null gives open ground. Call it again whenever the level changes.</summary>
        public void SetGround(IKiteGround ground)
        {
            KiteGround[] callbacks = ground == null ? null : new[] { GroundBridge.Callbacks(Handle.Ground) };
            Check(Native.kite_world_set_ground(Handle, callbacks));
            bridge.Ground = ground;
            bridge.Terrain = null;
        }

        /// <summary>In place of SetGround, for a level with heights or links.</summary>
        public void SetTerrain(IKiteTerrain terrain)
        {
            KiteTerrain[] callbacks =
                terrain == null ? null : new[] { GroundBridge.Callbacks(Handle.Ground, terrain.BakedRadius) };
            Check(Native.kite_world_set_terrain(Handle, callbacks));
            bridge.Ground = null;
            bridge.Terrain = terrain;
        }

        /// <summary>Where everyone is at the end of the coming step. The first `count` are copied.</summary>
        public void SetPeople(KitePerson[] people, int count)
        {
            if (count < 0 || count > (people?.Length ?? 0)) throw new ArgumentOutOfRangeException(nameof(count));
            Check(Native.kite_world_set_people(Handle, people, (UIntPtr)count));
        }

        /// <summary>Places that a restless follower may potter to. The first `count` are copied.</summary>
        public void SetPointsOfInterest(KitePlace[] points, int count)
        {
            if (count < 0 || count > (points?.Length ?? 0)) throw new ArgumentOutOfRangeException(nameof(count));
            Check(Native.kite_world_set_points_of_interest(Handle, points, (UIntPtr)count));
        }

        public KitePlayerId AddPlayer(KitePlayerPose pose)
        {
            pose.size = SizeOf<KitePlayerPose>.Bytes;
            Check(Native.kite_player_add(Handle, ref pose, out KitePlayerId player));
            return player;
        }

        /// <summary>Removes the player's followers too.</summary>
        public void RemovePlayer(KitePlayerId player) => Check(Native.kite_player_remove(Handle, player));

        /// <summary>Where the player is at the end of the coming step.</summary>
        public void SetPose(KitePlayerId player, KitePlayerPose pose)
        {
            pose.size = SizeOf<KitePlayerPose>.Bytes;
            Check(Native.kite_player_set_pose(Handle, player, ref pose));
        }

        /// <summary>Without a preset, it has the defaults. If the ground throws, no follower is added.</summary>
        public KiteFollowerId AddFollower(KitePlayerId player, KitePreset preset = null)
        {
            KiteStatus status = Native.kite_follower_add(Handle, player, HandleOf(preset), out KiteFollowerId follower);
            if (status == KiteStatus.Ok && bridge.HasFailed) Native.kite_follower_remove(Handle, follower);
            Check(status);
            return follower;
        }

        public void RemoveFollower(KiteFollowerId follower) => Check(Native.kite_follower_remove(Handle, follower));

        /// <summary>Takes effect at once, and ends any blend.</summary>
        public void SetPreset(KiteFollowerId follower, KitePreset preset) =>
            Check(Native.kite_follower_set_preset(Handle, follower, HandleOf(preset)));

        /// <summary>Eases from the values that the follower has now to the preset's.</summary>
        public void BlendPreset(KiteFollowerId follower, KitePreset preset, double seconds) =>
            Check(Native.kite_follower_blend_preset(Handle, follower, HandleOf(preset), seconds));

        /// <summary>For a game that owns the body: where it really is, before the next step.</summary>
        public void SetBody(KiteFollowerId follower, KiteBody body)
        {
            body.size = SizeOf<KiteBody>.Bytes;
            Check(Native.kite_follower_set_body(Handle, follower, ref body));
        }

        public KiteBody GetBody(KiteFollowerId follower)
        {
            var body = new KiteBody { size = SizeOf<KiteBody>.Bytes };
            Check(Native.kite_follower_get_body(Handle, follower, ref body));
            return body;
        }

        /// <summary>For a follower on another platform than its player's. Null means that they share one.</summary>
        public void SetGroundMotion(KiteFollowerId follower, KiteMotion? motion)
        {
            oneMotion[0] = motion.GetValueOrDefault();
            Check(Native.kite_follower_set_ground_motion(Handle, follower, motion.HasValue ? oneMotion : null));
        }

        /// <summary>After a Link event, the crossing that is yours to play.</summary>
        public KiteLink GetLink(KiteFollowerId follower)
        {
            var link = new KiteLink { size = SizeOf<KiteLink>.Bytes };
            Check(Native.kite_follower_get_link(Handle, follower, ref link));
            return link;
        }

        /// <summary>For a cutscene, until ReturnBody.</summary>
        public void TakeBody(KiteFollowerId follower) => Check(Native.kite_follower_take_body(Handle, follower));

        /// <summary>Ends a crossing or a cutscene. Without a body, the follower stands at the link's end, or where it
        /// was last reported.</summary>
        public void ReturnBody(KiteFollowerId follower, KiteBody? body = null)
        {
            oneBody[0] = body.GetValueOrDefault();
            oneBody[0].size = SizeOf<KiteBody>.Bytes;
            Check(Native.kite_follower_return_body(Handle, follower, body.HasValue ? oneBody : null));
        }

        public KiteAnimation GetAnimation(KiteFollowerId follower)
        {
            var animation = new KiteAnimation { size = SizeOf<KiteAnimation>.Bytes };
            Check(Native.kite_follower_get_animation(Handle, follower, ref animation));
            return animation;
        }

        /// <summary>Fills in a prediction for each of the times, which are from 0 to 1.5 s ahead.</summary>
        public void Predict(KiteFollowerId follower, double[] times, KitePrediction[] predictions)
        {
            if (times == null) throw new ArgumentNullException(nameof(times));
            if ((predictions?.Length ?? 0) < times.Length) throw new ArgumentOutOfRangeException(nameof(predictions));
            Check(Native.kite_follower_predict(Handle, follower, times, (UIntPtr)times.Length, predictions));
        }

        public void Follow(KiteFollowerId follower) => Order(follower, KiteOrderKind.Follow, null, null, null);

        /// <summary>Without a place, where it stops. Without a facing, it watches the player.</summary>
        public void Wait(KiteFollowerId follower, KitePlace? place = null, double? facing = null) =>
            Order(follower, KiteOrderKind.Wait, place, facing, null);

        public void Lead(KiteFollowerId follower, KitePlace goal, KitePlace[] via = null, double? facing = null) =>
            Order(follower, KiteOrderKind.Lead, goal, facing, via);

        void Order(KiteFollowerId follower, KiteOrderKind kind, KitePlace? place, double? facing, KitePlace[] via)
        {
            GCHandle pinned = GCHandle.Alloc(via, GCHandleType.Pinned);
            try
            {
                var order = new KiteOrder
                {
                    size = SizeOf<KiteOrder>.Bytes,
                    kind = kind,
                    flags = (place.HasValue ? KiteOrderFlags.HasPlace : 0) |
                            (facing.HasValue ? KiteOrderFlags.HasFacing : 0),
                    viaCount = via?.Length ?? 0,
                    place = place.GetValueOrDefault(),
                    facing = facing.GetValueOrDefault(),
                    via = pinned.AddrOfPinnedObject(),
                };
                Check(Native.kite_follower_order(Handle, follower, ref order));
            }
            finally
            {
                pinned.Free();
            }
        }

        /// <summary>Hands it to another player, with its id, body, preset and order.</summary>
        public void SetPlayer(KiteFollowerId follower, KitePlayerId player) =>
            Check(Native.kite_follower_set_player(Handle, follower, player));

        public KiteExplanation Explain(KiteFollowerId follower)
        {
            var explanation = new KiteExplanation { size = SizeOf<KiteExplanation>.Bytes };
            Check(Native.kite_follower_explain(Handle, follower, ref explanation));
            return explanation;
        }

        static PresetHandle HandleOf(KitePreset preset) => preset?.Handle ?? PresetHandle.Null;

        void Check(KiteStatus status)
        {
            bridge.ThrowIfFailed();
            KiteException.Check(status);
        }
    }
}
