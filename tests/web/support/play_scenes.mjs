// Plays the file that tests/integration/write_scenes.cpp writes, as a game would, with a save and restore half-way.
// It uses nothing from outside itself, so that its text can be sent to a browser.
export function playScenes(kite, buffer, mostScenes = Infinity) {
  const view = new DataView(buffer);
  let at = 0;
  const uint = () => view.getUint32((at += 4) - 4, true);
  const double = () => view.getFloat64((at += 8) - 8, true);
  const vec2 = () => ({ x: double(), y: double() });
  const place = () => ({ ...vec2(), height: double() });
  const text = (length) =>
    new TextDecoder().decode(new Uint8Array(buffer, (at += length) - length, length)).split('\0')[0];
  const only = (flags, bit, value) => (flags & bit ? value : undefined);

  function readOrder() {
    const [follower, flags, kind, viaCount, to, facing] = [uint(), uint(), uint(), uint(), place(), double()];
    const via = Array.from({ length: 16 }, place).slice(0, viaCount);
    return [
      follower,
      { kind: ['follow', 'wait', 'lead'][kind], to: only(flags, 1, to), facing: only(flags, 2, facing), via },
    ];
  }

  function readPose() {
    const [size, flags] = [uint(), uint()];
    const end = at - 8 + size;
    const pose = {
      ...vec2(),
      facing: double(),
      teleported: (flags & 1) !== 0,
      camera: only(flags, 2 | 4, { facing: double(), position: only(flags, 4, vec2()) }),
      height: double(),
      velocity: only(flags, 8, vec2()),
      radius: only(flags, 16, double()),
      ground: { velocity: vec2(), climbRate: double(), turnRate: double() },
      attention: only(flags, 32, vec2()),
    };
    at = end;
    return pose;
  }

  const result = { scenes: 0, bodies: 0, strays: [] };
  for (; at < buffer.byteLength && result.scenes < mostScenes; ++result.scenes) {
    const [name, seconds, count, ticks] = [text(64), double(), uint(), uint()];
    const presets = Array.from({ length: count }, () => kite.createPreset(text(8192)));
    let world = kite.createWorld();
    let [player, party, stray] = [null, [], null];
    for (let tick = 0; tick < ticks; ++tick) {
      for (const [follower, order] of Array.from({ length: uint() }, readOrder)) party[follower].order(order);
      if (tick === 0) {
        player = world.addPlayer(readPose());
        party = presets.map((preset) => player.addFollower(preset));
      } else {
        player.setPose(readPose());
        world.step(seconds);
      }
      for (const follower of party) {
        const { x, y, velocity, facing } = follower.body();
        const matches = [x, y, velocity.x, velocity.y, facing].map((value) => Object.is(value, double()));
        if (matches.includes(false)) stray ??= `${name}: tick ${tick}`;
        ++result.bodies;
      }
      if (tick === ticks >> 1) {
        const saved = world.save();
        world = kite.createWorld();
        world.restore(saved);
        [player, party] = [world.player(player.id), party.map(({ id }) => world.follower(id))];
      }
    }
    if (stray) result.strays.push(stray);
  }
  return result;
}
