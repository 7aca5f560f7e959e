# The actions of a monster's stat block: what each holds, when it is ready and what it costs.
# What one does to its targets is in action_effects.yaml.

enums:
  action_costs: [an_action, a_bonus_action, a_reaction, legendary, no_action]
  effect_ends: [in_time, after_their_turn, before_their_turn, after_my_turn, before_my_turn]

records:
  monster_action:
    name: text
    takes: action_costs = an_action
    cost: {type: int, default: 1, doc: The number of legendary actions that it takes.}
    recharge: {type: int, default: 0, doc: The lowest d6 that makes it ready again.}
    per_day: int = 0
    per_rest: bool = false
    counts_as: {type: text, default: "", doc: The action whose uses and place in a multiattack it shares.}
    routine: {type: "list[text]", default: [], doc: The actions that it is made of. One such as Multiattack has nothing else.}
    area: {type: text, default: "", doc: "Whom the GM should name. Without it, there is one target."}
    on_self: bool = false
    on_death: bool = false
    needs: {type: "condition?", default: none, doc: What the target must be suffering.}
    bonus: {type: "int?", default: none, doc: The attack bonus. Without it there is no attack roll.}
    reach: {type: "int?", default: 5, doc: "In feet, or none for a ranged attack."}
    range: int = 0
    long_range: int = 0
    magical: bool = false
    damage: dice? = none
    weakened: {type: "dice?", default: none, doc: The damage at half its hit points or fewer.}
    damage_type: damage_types = untyped
    extra: {type: "dice?", default: none, doc: "More damage, dealt with the attack's, or else with the save's."}
    extra_type: damage_types = untyped
    heals: dice? = none
    # The rest befalls a target that is hit, fails the save if there is one, and is not spared.
    save: abilities? = none
    dc: int = 10
    save_damage: dice? = none
    save_type: damage_types = untyped
    half: {type: bool, default: false, doc: A successful save still takes half the damage.}
    once: {type: bool, default: false, doc: Whoever saves or recovers is safe from it until a long rest.}
    only: list[creature_types] = []
    spares: list[creature_types] = []
    spares_elves: bool = false
    largest: sizes = gargantuan
    inflicts: list[condition] = []
    worse: {type: "list[condition]", default: [], doc: Inflicted too when the save fails by 5 or more.}
    escape_dc: {type: "int?", default: none, doc: "It grapples, and what it inflicts lasts as long as that."}
    rounds: {type: int, default: 0, doc: "How long its conditions last, or 0 for no limit."}
    ends: effect_ends = in_time
    repeats: {type: bool, default: false, doc: The target saves again as each of its turns ends.}
    petrifies: {type: bool, default: false, doc: Failing that second save turns it to stone.}
    wakes: {type: bool, default: false, doc: "Damage or `wake` ends its unconsciousness."}
    ongoing: {type: "dice?", default: none, doc: Damage as each of the target's turns starts.}
    ongoing_type: damage_types = untyped
    drains: {type: bool, default: false, doc: The hit point maximum falls by the damage taken.}
    gm: {type: text, default: "", doc: The part that is left to the GM.}

kinds:
  monster:
    stats:
      repertoire: {type: "list[monster_action]", default: [], hidden: true}
      actions_spent: {type: "list[text]", default: [], doc: Each use of a limited action that has not come back.}
      other_speeds: map[int] = {}
      senses: {type: "map[int]", default: {}, doc: In feet. They are the GM's to apply.}
      languages: text = ""
      gm_traits: {type: "list[text]", default: [], doc: "Traits that the rules do not apply, wholly or in part."}
    derived:
      can_use: {formula: "[deed.name for deed in self.repertoire]", doc: "What `use` takes. `actions_of` has the figures."}
      gm_actions: {formula: '[deed.name for deed in self.repertoire if deed.gm != ""]', doc: Actions with a part that is left to the GM.}

features:
  legendary_actions:
    for: monster
    doc: Three a round, for the actions that take them.
    resources:
      left: {max: 3, reset: [own turn, combat]}

conditions:
  mid_routine:
    for: creature
    hidden: true
    doc: It has taken an action this turn, and these are the parts so far.
    params: {made: "list[text] = []"}
  recharging:
    for: monster
    hidden: true
    doc: It rolls for each spent action that can recharge, as its turn starts.
  legend_spent:
    for: creature
    hidden: true
    doc: It has taken its one legendary action of this turn.

procedures:
  use:
    doc: >-
      A monster uses an action of its stat block: `use Ember fire_breath party`. A multiattack goes round the targets,
      or its attacks can be used one by one.
    gm_only: true
    headline: "{who} uses {what}"
    ruling: The GM names whoever an area reaches. A multiattack passes over the fallen while another target stands.
    params:
      who: monster
      what: {type: text, names: monster.repertoire}
      targets: list[creature] = []
      distance: int? = none
      vantage: group
      ally_near: bool = false
    returns: int
    do: |
      let deed = action_named(who, what)
      require action_ready(who, deed), "{who} has used up {deed.name}: it comes back {comes_back(deed)}"
      pay_for_action(who, deed)
      let aim = attempt(attacker=who, target=who, vantage, ally_near=ally_near)
      return carry_out(who, deed, unique(targets), distance, aim)

  actions_of:
    doc: List a monster's actions with their figures, and all that is left to the GM.
    visible: gm
    headline: "{who} has {result} {'action' if result == 1 else 'actions'} ready"
    params: {who: monster}
    do: |
      for deed in who.repertoire:
        say "{deed.name}: {join(action_figures(who, deed), '; ')}"
      for trait in who.gm_traits:
        say "Left to the GM: {trait}"
      return len(ready_actions(who))

  action_figures:
    private: true
    params: {who: monster, deed: monster_action}
    returns: list[text]
    do: |
      let parts: list[text] = []
      if not action_ready(who, deed): parts += ["used up"]
      if deed.takes == legendary: parts += ["legendary, costs {deed.cost}"]
      elif deed.takes != an_action: parts += ["takes {deed.takes}"]
      if uses_allowed(deed) > 0: parts += ["{uses_allowed(deed)} use, back {comes_back(deed)}"]
      if len(deed.routine) > 0: parts += [join(deed.routine, ", ")]
      if deed.area != "": parts += [deed.area]
      if deed.needs != none: parts += ["the target must be {deed.needs}"]
      if deed.bonus != none: parts += ["+{deed.bonus} to hit within {max(deed.reach ?? 0, deed.range)} feet"]
      if deed.damage != none: parts += ["{deed.damage} {deed.damage_type}"]
      if deed.extra != none: parts += ["{deed.extra} {deed.extra_type}"]
      if deed.save != none: parts += ["DC {deed.dc} {deed.save} save"]
      if deed.save_damage != none: parts += ["{deed.save_damage} {deed.save_type}"]
      if deed.half: parts += ["half on a success"]
      if deed.escape_dc != none: parts += ["grapples, escape DC {deed.escape_dc}"]
      if mean_damage(who, deed) > 0: parts += ["{floor(mean_damage(who, deed))} on average"]
      parts += [text(what) for what in deed.inflicts]
      if deed.ongoing != none: parts += ["{deed.ongoing} {deed.ongoing_type} each turn"]
      if deed.drains: parts += ["drains the hit point maximum"]
      if deed.heals != none: parts += ["heals {deed.heals}"]
      if deed.gm != "": parts += ["left to the GM: {deed.gm}"]
      return parts

  action_named:
    private: true
    params: {who: monster, name: text}
    returns: monster_action
    do: |
      for deed in who.repertoire:
        if deed.name == name: return deed
      require len(who.repertoire) > 0, "{who} has no actions of its own: `attack` takes a bonus= and damage="
      require false, "{who} has no action called {name}, only {join(who.can_use, ', ')}"

  ready_actions:
    private: true
    doc: The actions that are not used up. Each one's `takes` says when it can be used.
    params: {who: monster}
    returns: list[monster_action]
    do: return [deed for deed in who.repertoire if action_ready(who, deed)]

  action_ready:
    private: true
    params: {who: monster, deed: monster_action}
    returns: bool
    do: |
      if len(who.actions_spent) == 0: return true
      return all(has_uses(who, part) for part in [deed] + [action_named(who, name) for name in deed.routine])

  has_uses:
    private: true
    params: {who: monster, deed: monster_action}
    do: return uses_allowed(deed) == 0 or count(who.actions_spent, action_key(deed)) < uses_allowed(deed)

  uses_allowed:
    private: true
    doc: How often it can be used before it must come back, or 0 for no limit.
    params: {deed: monster_action}
    do: return 1 if deed.recharge > 0 or deed.per_rest else deed.per_day

  action_key:
    private: true
    params: {deed: monster_action}
    do: return deed.name if deed.counts_as == "" else deed.counts_as

  comes_back:
    private: true
    params: {deed: monster_action}
    do: |
      if deed.per_day > 0: return "after a long rest"
      if deed.per_rest: return "after a rest"
      return "on a d6 of {deed.recharge} or more" if deed.recharge > 0 else "with its parts"

  mean_damage:
    private: true
    doc: The damage to each target if everything lands, for choosing between actions.
    params: {who: monster, deed: monster_action}
    returns: number
    do: |
      let parts = [deed] + [action_named(who, name) for name in deed.routine]
      let harms = [harm for part in parts for harm in [part.damage, part.extra, part.save_damage] if harm != none]
      return sum([lowest(harm) + highest(harm) for harm in harms]) / 2

  pay_for_action:
    private: true
    params: {who: monster, deed: monster_action}
    do: |
      match deed.takes:
        an_action: pay_for_routine(who, action_key(deed))
        a_bonus_action: use_bonus_action(who)
        a_reaction: use_reaction(who)
        legendary: use_legendary_action(who, deed.cost)
        no_action: require (who.life == dead) == deed.on_death, "{who} is {who.life}, so {deed.name} does nothing"

  pay_for_routine:
    private: true
    doc: The first part of a multiattack takes the action, which pays for the rest of it.
    params: {who: monster, name: text}
    do: |
      require_able(who)
      if world.taking_turns:
        let made = (first(applied(who, mid_routine)).made ?? []) + [name]
        if len(made) == 1 or not any(all(count(made, each) <= count(deed.routine, each) for each in made) for deed in who.repertoire):
          use_action(who)
          made = [name]
        if any(name in deed.routine for deed in who.repertoire): apply mid_routine(made=made) to who until end of turn
        else: remove mid_routine from who

  use_legendary_action:
    private: true
    ruling: A legendary action is used during another creature's turn, once that creature has finished acting.
    params: {who: monster, cost: int}
    do: |
      require_able(who)
      require who has legendary_actions, "{who} has no legendary actions: `give legendary_actions to {who}`"
      if world.taking_turns:
        require clock.actor != who, "a legendary action comes at the end of another creature's turn"
        require not who has legend_spent, "{who} has already taken a legendary action this turn"
        spend cost from who.legendary_actions.left else "that costs {cost} legendary actions, and {who} has {who.legendary_actions.left}"
        apply legend_spent to who until end of turn

  attack_as_printed:
    private: true
    doc: The stat block's attack of a weapon's name, or its first for `unarmed`. A monster with a `weapon` has none.
    params: {who: creature, weapon: weapons}
    returns: monster_action?
    do: |
      if who is monster and who.weapon == unarmed:
        for deed in who.repertoire:
          if deed.bonus != none and deed.takes == an_action and uses_allowed(deed) == 0 and deed.needs == none:
            if weapon == unarmed or deed.name == text(weapon): return deed
      return none

  attack_and_remind:
    private: true
    params: {who: monster, deed: monster_action, distance: "int?", blow: attempt}
    returns: attack_result
    do: |
      let made = printed_attack(who, deed, distance, blow)
      remind_gm(deed)
      return made

  regain_actions:
    private: true
    params: {who: creature, daily: bool}
    do: |
      if who is monster:
        let kept = [action_key(deed) for deed in who.repertoire if deed.per_day > 0 and not daily]
        who.actions_spent = [name for name in who.actions_spent if name in kept]

triggers:
  attack_by_the_stat_block:
    ruling: A monster with no `weapon` makes its first printed attack, or the one that has the weapon's name.
    on: before attack
    when: attacker.weapon == unarmed and bonus == none and damage == none
    do: |
      let deed = attack_as_printed(attacker, weapon)
      if deed != none and attacker is monster:
        if attacker.attacks > 1: use_attack(attacker)
        else: pay_for_routine(attacker, action_key(deed))
        let blow = attempt(attacker=attacker, target=target, cover=cover, vantage, ally_near=ally_near, magical=magical)
        return attack_and_remind(attacker, deed, none if distance == usual_distance(weapon) else distance, blow)

  opportunity_by_the_stat_block:
    on: before weapon_attack
    when: blow.attacker.weapon == unarmed and blow.own_bonus == none and blow.own_damage == none
    do: |
      let who = blow.attacker
      let deed = attack_as_printed(who, blow.weapon)
      if deed != none and deed.reach != none and who is monster:
        return attack_and_remind(who, deed, deed.reach, blow)

  recharge:
    on: start of turn
    for: recharging
    do: |
      for name in unique(self.actions_spent):
        let needed = max([0] + [deed.recharge for deed in self.repertoire if action_key(deed) == name])
        if needed > 0 and 1d6 >= needed:
          self.actions_spent -= [name]
          say "{self} can use {name} again."

  actions_return_with_a_rest: {on: after begin_rest, do: "regain_actions(who, false)"}
  actions_return_with_a_long_rest: {on: after long_rest, do: "regain_actions(who, true)"}
