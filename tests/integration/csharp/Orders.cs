// A follower leads, waits, is taken and changes hands, through the binding.
using System;
using Kite;

static class Orders
{
    static int Run(KiteWorld world, int frames, Action<int> beforeEach = null)
    {
        int arrivals = 0;
        for (int frame = 0; frame < frames; ++frame)
        {
            beforeEach?.Invoke(frame);
            world.Step(1.0 / 60);
            for (int index = 0; index < world.EventCount; ++index)
                arrivals += world.GetEvent(index).Type == KiteEventType.Arrived ? 1 : 0;
        }
        return arrivals;
    }

    public static bool AreCarriedOut()
    {
        using (var world = new KiteWorld())
        {
            var pose = new KitePlayerPose();
            KitePlayerId player = world.AddPlayer(pose);
            KiteFollowerId follower = world.AddFollower(player);
            world.SetPointsOfInterest(new[] { new KitePlace(3, 3, 0) }, 1);
            world.Lead(follower, new KitePlace(14, 0, 0), new[] { new KitePlace(6, 0, 0) });
            bool led = Run(world, 900, frame =>
            {
                pose.Position.X = Math.Min(frame / 60.0, 11);
                world.SetPose(player, pose);
            }) == 1;

            world.Wait(follower, new KitePlace(14, 6, 0), 180);
            Run(world, 120);
            var expected = new KitePrediction[1];
            world.Predict(follower, new[] { 1.0 }, expected);
            Run(world, 60);
            bool foresaw = Math.Abs(world.GetBody(follower).Position.Y - expected[0].Place.Y) < 0.05;
            bool waits = Run(world, 300) == 1 && Math.Abs(world.GetAnimation(follower).Gaze) > 179 &&
                         world.Explain(follower).Goal.Y == 6;

            world.TakeBody(follower);
            Run(world, 1);
            bool taken = world.Explain(follower).State == KiteState.Taken;
            world.ReturnBody(follower);
            world.Follow(follower);
            world.SetPlayer(follower, world.AddPlayer(new KitePlayerPose { Position = new KiteVec2(20, 6) }));
            Run(world, 600);
            return led && foresaw && waits && taken && world.GetBody(follower).Position.X > 18;
        }
    }
}
