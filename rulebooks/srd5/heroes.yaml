# Classes and levels. packs/classes.yaml has each class's row and preset, and packs/class_features.yaml their features.

records:
  class_level:
    level: int
    path: {type: bool, default: false, doc: It is only for the row's own subclass.}
    sets: {type: "map[int]", default: {}, doc: "New values of `class_figures`, and of those that only `class_figure` reads."}
    gives: {type: "list[text]", default: [], doc: Features. One whose name a house rule has taken is passed over.}
    learns: list[spells] = []
    gm: {type: "list[text]", default: [], doc: "Features that the rules do not apply, wholly or in part."}

enums:
  class_figures: [attacks, critical_on, sneak_attack, caster_level, pact_slots, pact_level]
  subclasses: [berserker, lore, life, land, champion, open_hand, devotion, hunter, thief, draconic, fiend, evocation]

tables:
  hero_classes:
    doc: The levels at which a class `improves` its scores, which it `favors`, and what else each level brings.
    columns:
      subclass: text = ""
      improves: list[int] = [4, 8, 12, 16, 19]
      favors: list[abilities] = []
      levels: list[class_level] = []
    rows:
      no_class: {}

kinds:
  hero:
    stats:
      hero_class: {type: hero_classes, default: no_class, doc: "Its preset, such as `cleric`, sets this and the figures that go with it."}
      subclass: {type: text, default: "", names: subclasses, doc: The rules know one for each class. Any other is left to the GM.}
    derived:
      gm_features:
        formula: "unique([name for step in class_levels(self, 1) for name in step.gm])"
        doc: "Class features that the rules do not apply, wholly or in part."

procedures:
  level_up:
    doc: Gain a level, with its hit points, slots and features. With `rolled`, roll the Hit Die in place of the fixed gain.
    headline: "{who} reaches level {result}"
    gm_only: true
    ruling: >-
      A level needs no experience, and adds to the hit points and Hit Dice left. More uses of a feature come with the next rest.
      A caster who has kept all the preset's spells learns its next ones.
    params: {who: hero, rolled: bool = false}
    do: |
      require_alive(who)
      require who.level < 20, "{who} is at the highest level"
      let before = [class_figure(who, text(figure)) for figure in members(class_figures)]
      let usual_spells = class_spells(who)
      let gained = max(1, (1d(who.hit_die) if rolled else who.hit_die // 2 + 1) + modifier(who, constitution)) - class_figure(who, "hardy")
      who.level += 1
      who.hit_dice += 1
      gained += class_figure(who, "hardy")
      who.max_hp += gained
      if who.life == up: who.hp += gained
      for figure in members(class_figures):
        who[figure] += class_figure(who, text(figure)) - before[position(members(class_figures), figure)]
      let next_spells = [spell for spell in class_spells(who) if spell not in usual_spells + who.spells]
      if all(spell in who.spells for spell in usual_spells): who.spells += next_spells
      elif len(next_spells) > 0: say "{who} has a list of their own, so add any new spell: `{who}.spells += [{join(next_spells, ', ')}]`"
      if who.level in hero_classes[who.hero_class].improves:
        for point in 1..2:
          let open = [score for score in unique(hero_classes[who.hero_class].favors + members(abilities)) if unmodified(who[score]) < 20]
          if len(open) > 0: raise_score(who, (ask who "Raise which ability by 1? ({point} of 2)" from open), 1)
      who.traits = unique(who.traits + class_traits(who, who.level))
      give_class_features(who, who.level)
      let left = [name for step in class_levels(who, who.level) for name in step.gm]
      if len(left) > 0: say "Left to the GM ({who}): {join(left, '; ')}"
      return who.level

  raise_score:
    doc: Raise an ability score, and the hit points and Armor Class that rest on it.
    headline: "{who}'s {ability} is {result}"
    gm_only: true
    params: {who: hero, ability: abilities, by: int = 1}
    do: |
      let armor = armor_class_of(who)
      let health = modifier(who, constitution)
      who[ability] += by
      who.ac += armor_class_of(who) - armor
      let gained = who.level * (modifier(who, constitution) - health)
      who.max_hp += gained
      if who.life == up and gained > 0: who.hp += gained
      if who has weighed_down: check_burden(who)
      return who[ability]

  class_levels:
    private: true
    doc: What the hero's class has brought, from one level up to the present one.
    params: {who: hero, first: int}
    returns: list[class_level]
    do: |
      let row = hero_classes[who.hero_class]
      return [step for step in row.levels if who.level >= step.level >= first and (not step.path or who.subclass == row.subclass)]

  class_figure:
    private: true
    params: {who: hero, name: text}
    returns: int
    do: return first(reversed([step.sets[name] for step in class_levels(who, 1) if name in step.sets])) ?? 0

  class_hit_points:
    private: true
    doc: The whole Hit Die at 1st level, and then the fixed gain.
    params: {who: hero}
    returns: int
    do: |
      let health = modifier(who, constitution)
      return max(1, who.hit_die + health) + (who.level - 1) * max(1, who.hit_die // 2 + 1 + health) + class_figure(who, "hardy")

  class_score:
    private: true
    doc: A preset's score, which takes the points of its improvements once `after` of them have gone elsewhere.
    params: {who: hero, first: int, after: int}
    returns: int
    do: return clamp(first + 2 * len([at for at in hero_classes[who.hero_class].improves if at <= who.level]) - after, first, 20)

  class_spells:
    private: true
    params: {who: hero}
    returns: list[spells]
    do: return [spell for step in class_levels(who, 1) for spell in step.learns]

  class_traits:
    private: true
    params: {who: hero, first: int = 1}
    returns: list[traits]
    do: |
      return [trait for step in class_levels(who, first) for name in step.gives for trait in members(traits) if text(trait) == name]

  give_class_features:
    private: true
    doc: Those that are `traits` come by that list.
    params: {who: hero, first: int}
    do: |
      for step in class_levels(who, first):
        for name in step.gives:
          let held = member(feature, name)
          if held != none and member(traits, name) == none and not who has held: give held to who

triggers:
  a_hero_starts_with_class_features:
    on: added hero
    do: |
      if self.hero_class != no_class: give_class_features(self, 1)
      elif (self.wearing != no_armor or self.shield_held) and self.ac == 10 + modifier(self, dexterity): wear(self, self.wearing)
