# Initiative, and what a turn holds: an action, a bonus action, movement and, between turns, a reaction.

clock:
  combat:
    expires: [turn]
  round:
    within: combat
  turn:
    within: round
    among: creature
    order: "[self.initiative, self.dexterity]"
    when: self.life != dead
    ruling: A tie in initiative goes to the higher Dexterity, then to whoever was added first.

world:
  visible: all
  derived:
    taking_turns:
      formula: clock.turn > 0
      ruling: While no turn is running, anyone may act, and actions, reactions and movement are not counted.
      hidden: true

kinds:
  creature:
    stats:
      initiative: int = 0
      base_speed: {type: int, default: 30, min: 0, doc: "Walking speed in feet, before conditions and exhaustion."}
      attacks: {type: int, default: 1, min: 1, doc: "Attacks in one Attack action (Extra Attack, Multiattack)."}
    derived:
      movement:
        formula: max(0, self.speed * (1 + self.dashes) - self.moved)
        doc: Feet left this turn.
    resources:
      actions: {default: 1, reset: own turn}
      bonus_actions: {max: 1, reset: own turn}
      reactions: {max: 1, reset: own turn}
      attacks_left: {default: 0, reset: turn}
      moved: {default: 0, reset: turn}
      dashes: {default: 0, reset: turn, hidden: true}

conditions:
  surprised:
    for: creature
    doc: No moving, acting or reacting until the creature's first turn is over.
    visible: all
  dodging:
    for: creature
    doc: Attackers whom it sees have disadvantage, and its Dexterity saves have advantage.
    visible: all
  disengaged:
    for: creature
    doc: Draws no opportunity attacks.
    visible: all

procedures:
  roll_initiative:
    doc: Start a combat, and roll initiative for everyone alive and on stage, in the order added. `unaware` lists the surprised. Go on with `next turn`.
    aliases: [start_combat]
    ruling: Each monster rolls for itself. To have a group act together, set their `initiative` to one number.
    gm_only: true
    headline: "Combat begins"
    params:
      unaware: list[creature] = []
    do: |
      require clock.combat == 0, "a combat is under way: `join_combat` brings in a latecomer, and `end combat` ends it"
      start combat
      for who in every(creature):
        if who.life != dead:
          join_combat(who)
          if who in unaware:
            apply surprised to who until end of turn(who)

  join_combat:
    doc: Roll one creature's initiative, which is a Dexterity check.
    headline: "{who}'s initiative is {result}"
    params:
      who: creature
    do: |
      who.initiative = check(who, "dexterity").total
      return who.initiative

  move:
    doc: Move some feet. Difficult terrain and crawling each cost an extra foot for every foot.
    headline: "{who} moves {feet} feet"
    params:
      who: creature
      feet: {type: int, visible: all}
      difficult: bool = false
      toward: creature? = none
    do: |
      require feet > 0, "a move is at least 1 foot"
      require toward == none or not who has frightened(source=toward), "{who} is too frightened to go nearer to {toward}"
      let cost = feet
      if difficult:
        cost += feet
      if who has prone:
        cost += feet
      use_movement(who, cost)

  stand_up:
    doc: Get up from prone, for half one's speed.
    headline: "{who} stands up"
    params:
      who: creature
    do: |
      require who has prone, "{who} is not prone"
      use_movement(who, who.speed // 2)
      remove prone from who

  dash:
    doc: Action. Gain one's speed again in movement. Some traits allow it as a bonus action, with quick=true.
    headline: "{who} dashes"
    params:
      who: creature
      quick: bool = false
    do: |
      require not quick or who has cunning_action or who has aggressive, "{who} cannot Dash as a bonus action"
      use_maneuver(who, quick)
      who.dashes += 1

  disengage:
    doc: Action. Draw no opportunity attacks this turn. Some traits allow it as a bonus action, with quick=true.
    headline: "{who} disengages"
    params:
      who: creature
      quick: bool = false
    do: |
      require not quick or who has cunning_action or who has nimble_escape, "{who} cannot Disengage as a bonus action"
      use_maneuver(who, quick)
      apply disengaged to who until end of turn(who)

  dodge:
    doc: Action. Be harder to hit, and better at Dexterity saves, until one's next turn.
    headline: "{who} dodges"
    params:
      who: creature
    do: |
      use_maneuver(who, false)
      apply dodging to who until start of turn(who)

  use_action:
    doc: Spend the turn's action, on something that has no command of its own.
    headline: "{who} uses an action"
    params:
      who: creature
    do: |
      require_able(who)
      if world.taking_turns:
        require_turn(who)
        spend 1 from who.actions else "{who} has no action left this turn"

  use_bonus_action:
    doc: Spend the turn's bonus action.
    headline: "{who} uses a bonus action"
    params:
      who: creature
    do: |
      require_able(who)
      if world.taking_turns:
        require_turn(who)
        spend 1 from who.bonus_actions else "{who} has no bonus action left this turn"

  use_reaction:
    doc: Spend the reaction, which comes back when the creature's turn starts.
    headline: "{who} uses a reaction"
    params:
      who: creature
    do: |
      require_able(who)
      if world.taking_turns:
        spend 1 from who.reactions else "{who} has no reaction left"

  use_attack:
    private: true
    doc: The first attack takes the Attack action, which pays for the rest of the creature's attacks.
    params:
      who: creature
    do: |
      require_able(who)
      if world.taking_turns:
        if who.attacks_left == 0:
          use_action(who)
          if who.attacks > 1: who.attacks_left = who.attacks - 1
        else:
          who.attacks_left -= 1

  use_maneuver:
    private: true
    params:
      who: creature
      quick: bool
    do: |
      require world.taking_turns, "that can only be done on a turn: start one with `next turn`"
      if quick:
        use_bonus_action(who)
      else:
        use_action(who)

  use_movement:
    private: true
    params:
      who: creature
      feet: int
    do: |
      require who.speed > 0 and not who has surprised, "{who} cannot move"
      if world.taking_turns:
        require_turn(who)
        require feet <= who.movement, "{who} has {who.movement} feet of movement left and needs {feet}"
        who.moved += feet

  require_able:
    private: true
    params:
      who: creature
    do: |
      require_alive(who)
      require who.can_act, "{who} is incapacitated"
      require not who has surprised, "{who} is surprised"

  require_turn:
    private: true
    params:
      who: creature
    do: |
      require clock.actor == who, "it is {clock.actor}'s turn, not {who}'s"

  can_react:
    private: true
    params:
      who: creature
    do: |
      return who.can_act and (not who has surprised) and (who.reactions > 0 or not world.taking_turns)

  is_dodging:
    private: true
    params:
      who: creature
    do: |
      return who has dodging and who.speed > 0

triggers:
  latecomer:
    doc: Whoever is brought on during a combat rolls initiative.
    on: staged creature
    when: clock.combat > 0 and self.life != dead
    do: |
      self.reactions = 1
      join_combat(self)

  fresh_reactions:
    on: start of combat
    for: creature
    do: |
      self.reactions = 1

  nothing_stays_spent:
    doc: So that between fights no sheet shows what the last turn used.
    on: end of combat
    for: creature
    when: self.life != dead
    do: |
      self.actions = 1
      self.bonus_actions = 1
      self.reactions = 1
      self.attacks_left = 0
      self.moved = 0
