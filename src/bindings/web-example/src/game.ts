// The game: who is in it, what a frame does, and what the player can ask for.
import type { Kite, KiteEvent } from 'kite-follow';
import { Vector3 } from 'three';
import bodyguard from '../../../../presets/bodyguard.json';
import closeFriend from '../../../../presets/close-friend.json';
import standard from '../../../../presets/default.json';
import dog from '../../../../presets/dog.json';
import { Cutaway } from './cutaway';
import { Dog } from './figures/dog';
import type { Figure } from './figures/figure';
import { Person } from './figures/person';
import { download, notesOf, onDrop } from './files';
import { Hud } from './hud';
import { Input } from './input';
import { balcony, storeyHeight } from './level/inn';
import { buildKeepers } from './level/keepers';
import { buildLevel } from './level/level';
import { fountain, stalls } from './level/market';
import { Party } from './party';
import { View } from './view';
import { Walkers } from './walkers';

export function createGame(kite: Kite) {
  const { parts, navMesh } = buildLevel();
  const walkers = new Walkers(navMesh);
  const { player, people } = walkers;
  const party = new Party(kite, navMesh, player, [fountain, ...stalls.map(([x, z]) => new Vector3(x, 0, z))]);
  const view = new View(player.position);
  const cutaway = new Cutaway(parts);
  const hud = new Hud();

  const join = (name: string, colour: string, preset: typeof standard, figure: Figure) => {
    const label = hud.addMember(name, colour);
    label.showPreset(preset.name, preset.notes);
    return { name, figure, label, follower: party.add(preset) };
  };
  const [teal, amber, blue, plum] = ['#22a699', '#dd9136', '#3f74d8', '#9155c4'];
  const members = [
    join('Mira', teal, closeFriend, new Person({ role: 'friend', coat: teal, skin: '#f2c29b', hair: '#c8562c' })),
    join('Biscuit', amber, dog, new Dog(amber)),
    join('Aldric', blue, bodyguard, new Person({ role: 'guard', coat: blue, skin: '#a8704a', hair: '#2f2622' })),
    join('Orrin', plum, standard, new Person({ role: 'guide', coat: plum, skin: '#e8b48c', hair: '#f0ece4' })),
  ] as const;
  const guide = members[3];
  view.scene.add(cutaway.root, ...buildKeepers(), ...[player, ...people, ...members].map(({ figure }) => figure.root));

  function lead(): void {
    const upstairs = player.position.y > storeyHeight / 2;
    const following = party.read(guide.follower).order === 'follow';
    const goal = upstairs ? fountain.clone().setZ(fountain.z - 3) : balcony;
    party.lead(guide.follower, following ? goal : undefined);
    guide.label.say(following ? `This way to the ${upstairs ? 'fountain' : 'balcony'}!` : 'After you.');
  }

  function capture(): void {
    const name = `kite-${new Date().toLocaleString('sv').replace(/\D/g, '-')}`;
    for (const [ending, contents] of Object.entries(party.capture())) download(`${name}.${ending}`, contents);
    hud.tell(`Captured ${name}.kitecap`, 'Keep it beside its .obj file, and open it in the sandbox.');
  }

  onDrop(async (file, target) => {
    const chosen = hud.chosen(target);
    const takers = members.filter(({ label }) => chosen.includes(label));
    try {
      const bytes = await file.arrayBuffer();
      const warnings = party.applyPreset(
        bytes,
        takers.map(({ follower }) => follower),
      );
      for (const { label } of takers) label.showPreset(file.name, notesOf(bytes));
      hud.tell(`Applied ${file.name} to ${takers.map(({ name }) => name).join(', ')}`, warnings.join('\n'));
    } catch (error) {
      hud.warn(`${file.name} was not applied`, error);
    }
  });

  const input = new Input({ lead, capture, choose: () => hud.chooseNext(), help: () => hud.toggleHelp() });

  function hear({ type, follower }: KiteEvent): void {
    if (follower.id !== guide.follower.id) return;
    if (type === 'beckon' || type === 'arrived') guide.figure.beckon();
    if (type === 'beckon') guide.label.say('Come along!');
    if (type === 'arrived') guide.label.say('Here we are.');
    if (type === 'noRoute') guide.label.say('I know no way there.');
  }

  function update(dt: number): void {
    const { move, run, look } = input.read();
    walkers.update(dt, view.toWorld(move), run);
    view.update(dt, player.position, look);
    cutaway.update(dt, view.camera.position, player.position);
    party.step(dt, player, people, view.camera.position).forEach(hear);
    for (const { follower, figure, label } of members) {
      const { position, facing, animation, state } = party.read(follower);
      figure.update(dt, position, facing, animation);
      figure.root.visible = !cutaway.hides(figure.root.position);
      label.showState(state);
      label.anchor = view.onScreen(figure.root.position, figure.height);
    }
    hud.update(dt);
  }

  return { update, view, player, people, members };
}

export type Game = ReturnType<typeof createGame>;
