# Hit points: damage and its types, temporary hit points, healing and potions.

enums:
  damage_types:
    - acid
    - bludgeoning
    - cold
    - fire
    - force
    - lightning
    - necrotic
    - piercing
    - poison
    - psychic
    - radiant
    - slashing
    - thunder
    - {name: untyped, doc: For when the GM names no type.}

kinds:
  creature:
    stats:
      max_hp: {type: int, default: 10, min: 1, aliases: [hit_point_maximum]}
      resistances: list[damage_types] = []
      mundane_resistances: {type: "list[damage_types]", default: [], doc: Types resisted only from a nonmagical attack.}
      immunities: list[damage_types] = []
      mundane_immunities: {type: "list[damage_types]", default: [], doc: Types ignored only from a nonmagical attack.}
      vulnerabilities: list[damage_types] = []
    resources:
      hp:
        max: max(1, self.max_hp // 2) if self.exhaustion >= 4 else self.max_hp
        sets: max_hp
        aliases: [hit_points]
      temp_hp: {default: 0, aliases: [temporary_hit_points]}
      potions: {default: 0, doc: Potions of healing.}

procedures:
  damage:
    doc: Deal damage, of a type if one is given. Temporary hit points are lost first.
    headline: "{who} takes {result} damage"
    params:
      who: creature
      amount: int
      damage_type: damage_types = untyped
      critical_hit: bool = false
      mundane_attack: bool = false
      extra: {type: int, default: 0, min: 0, doc: "More damage in the same blow, of `extra_type`."}
      extra_type: damage_types = untyped
    new_params_before: extra
    returns: int
    do: |
      require_alive(who)
      require amount >= 0, "damage cannot be negative: `heal` gives hit points back"
      let taken = damage_after_defenses(who, amount, damage_type, mundane_attack)
      if extra > 0:
        taken += damage_after_defenses(who, extra, extra_type, mundane_attack)
      let absorbed = min(taken, who.temp_hp)
      if absorbed > 0: who.temp_hp -= absorbed
      if taken > absorbed:
        lose_hp(who, taken - absorbed, damage_type, critical_hit, extra_type=extra_type if extra > 0 else damage_type)
      return taken

  blast:
    doc: >-
      Damage that a saving throw halves, such as a dragon's breath: `blast party 12d6 fire dex 17`.
      Dice: the damage, once for all, and then each creature's save.
    aliases: [breath, save_for_half]
    ruling: Each creature saves and is hurt before the next, so name a caster of Bless last.
    gm_only: true
    headline: "{who} {'saves' if result.success else 'fails'} with {result.total} against DC {dc}, and takes {result.damage} {damage_type} damage"
    params:
      who: creature
      amount: {type: int, min: 0}
      damage_type: damage_types
      ability: abilities
      dc: int
    do: |
      let made = save(who, ability, dc, cover=who.cover)
      let taken = damage(who, damage_after_save(who, ability, amount, made.success), damage_type)
      return {total: made.total, success: made.success, damage: taken}

  damage_after_save:
    private: true
    doc: What is left of damage after a saving throw, which on a success gives `half` of it, or else none.
    params: {who: creature, ability: abilities, amount: int, success: bool, half: bool = true}
    returns: int
    do: |
      if not success or amount == 0: return amount
      note "{who}'s {ability} save {'halves' if half else 'stops'} {amount}"
      return amount // 2 if half else 0

  damage_after_defenses:
    private: true
    doc: Immunity stops it all. Resistance halves it, once at most, and then vulnerability doubles it.
    params:
      who: creature
      amount: int
      damage_type: damage_types
      mundane_attack: bool
    do: |
      if damage_type in who.immunities or (mundane_attack and damage_type in who.mundane_immunities):
        note "{who} is immune to {damage_type} damage"
        return 0
      if damage_type in who.resistances or who has petrified or (mundane_attack and damage_type in who.mundane_resistances):
        note "resistance halves {amount}"
        amount = amount // 2
      if damage_type in who.vulnerabilities:
        note "vulnerability doubles {amount}"
        amount *= 2
      return amount

  heal:
    doc: Give back hit points, up to the maximum. Any healing wakes the dying.
    headline: "{who} regains {result} hit points"
    params:
      who: creature
      amount: int
    returns: int
    do: |
      require_alive(who)
      require amount >= 0, "healing cannot be negative: `damage` takes hit points away"
      let regained = min(amount, maximum(who.hp) - who.hp)
      who.hp += regained
      return regained

  gain_temp_hp:
    doc: Give temporary hit points, which never add to those already there.
    headline: "{who} has {result} temporary hit points"
    ruling: Offered a second lot, a creature keeps the larger.
    params:
      who: creature
      amount: int
    do: |
      require_alive(who)
      require amount >= 0, "temporary hit points cannot be negative"
      if amount > who.temp_hp:
        who.temp_hp = amount
        remove bolstered from who
      return who.temp_hp

  drink_potion:
    doc: Drink a potion of healing, for 2d4 + 2 hit points.
    headline: "{who} drinks a potion and regains {result} hit points"
    params:
      who: creature
    do: |
      time_to_drink(who)
      return pour_potion(who, who)

  give_potion:
    doc: Action. Give another creature one's potion of healing to drink.
    headline: "{who} gives {target} a potion: {result} hit points"
    params:
      who: creature
      target: creature
    do: |
      require who != target, "`drink_potion` is for one's own potion"
      use_action(who)
      return pour_potion(who, target)

  time_to_drink:
    private: true
    doc: Drinking a potion takes an action.
    params:
      who: creature
    do: |
      use_action(who)

  pour_potion:
    private: true
    params:
      owner: creature
      drinker: creature
    do: |
      require_alive(drinker)
      spend 1 from owner.potions else "{owner} has no potion of healing"
      return heal(drinker, 2d4 + 2)
