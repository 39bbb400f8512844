{# Translators: The title of the rules sheet. About 15 characters fit on a line. #}
{% set subtitle = _("How to play") %}
{% set safe_roll, six, bad_roll = 3, game.drop_hole, 4 %}
{# Translators: The last line of two of the three panels: this roll did no harm. About 28 characters fit on a line. #}
{% set safe = _("Safe: roll again or pass.") %}
<sheet class="rules" layout="{{ 'flow' if large_print else 'page' }}" supports="large-print">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>
  {% include "parts/masthead.xml" %}

  <row class="sides">
    <column class="intro">
      {# Translators: The aim of the game, in large type. #}
      <p class="aim">{{ _("Be the first with an empty hand.") }}</p>
      {# Translators: Follows the aim. #}
      <p class="even">{{ _("Push your luck, but know when to stop. Best with {fewest} to {most} players.",
              fewest=game.fewest_players, most=game.most_players) }}</p>
    </column>
    <section class="grow">
      {# Translators: A heading: getting ready to play. #}
      <h2>{{ _("Set up") }}</h2>
      <ol>
        {# Translators: The first step of setting up. #}
        <li>{{ _("Put out the board, with its holes empty, and one die.") }}</li>
        {# Translators: The second step: the pieces that each player starts with. #}
        <li>{{ _("Take <b>{usual} chips</b> each, or all agree on {one} or {other}.",
                 usual=game.pennies, one=game.other_pennies[0], other=game.other_pennies[1]) if giant
          else _("Take <b>{usual} pennies</b> each, or all agree on {one} or {other}.",
                 usual=game.pennies, one=game.other_pennies[0], other=game.other_pennies[1]) }}</li>
        {# Translators: The third step. No official rule covers a tie, so that part must stay a suggestion. #}
        <li>{{ _("Everyone rolls once. The highest starts, and play goes clockwise. For a tie, we suggest rolling again.") }}</li>
      </ol>
    </section>
  </row>

  <section>
    {# Translators: A heading: what a player does when it is their go. #}
    <h2>{{ _("On your turn") }}</h2>
    {# Translators: Introduces the three panels that show what a roll can do. #}
    <p class="lead-in">{{ _("<b>You must roll at least once</b> before you may pass. Each roll does one of three things.") }}</p>
    <row class="panels">
      <section class="panel">
        <row class="scene">
          {# Translators: Not printed: a screen reader says it for the picture of a die. #}
          <die value="{{ safe_roll }}">{{ _("The die shows {number}.", number=safe_roll) }}</die>
          {# Translators: Not printed: a screen reader says it for a picture of the board. #}
          <board filled="1 4" roll="{{ safe_roll }}">{{ _("A chip goes into empty hole {number}.", number=safe_roll) if giant
                                      else _("A penny goes into empty hole {number}.", number=safe_roll) }}</board>
        </row>
        {# Translators: Heads a panel: the number rolled, and the state of its hole. About 24 characters fit on a line. #}
        <h3>{{ _("{low} to {high}, hole empty", low=1, high=game.holes) }}</h3>
        {# Translators: What to do when the hole that was rolled is empty. #}
        <p class="grow">{{ _("Put one of your chips in the hole with that number. It stays there, in view.") if giant
                      else _("Put one of your pennies in the hole with that number. It stays there, in view.") }}</p>
        <p class="verdict">{{ safe }}</p>
      </section>
      <section class="panel">
        <row class="scene">
          <die value="{{ six }}">{{ _("The die shows {number}.", number=six) }}</die>
          {# Translators: Not printed: a screen reader says it for a picture of the board. #}
          <board filled="1 4" roll="{{ six }}">{{ _("A chip falls through hole {six} into the box.", six=game.drop_hole) if giant
                                            else _("A penny falls through hole {six} into the box.", six=game.drop_hole) }}</board>
        </row>
        {# Translators: Heads a panel: a six was rolled, however often. About 24 characters fit on a line. #}
        <h3>{{ _("Any {six}", six=game.drop_hole) }}</h3>
        {# Translators: What to do on a six. #}
        <p class="grow">{{ _("Drop a chip through hole {six} into the box, out of the round. That hole never fills, so another {six} is safe too.", six=game.drop_hole) if giant
                      else _("Drop a penny through hole {six} into the box, out of the round. That hole never fills, so another {six} is safe too.", six=game.drop_hole) }}</p>
        <p class="verdict">{{ safe }}</p>
      </section>
      <section class="panel">
        <row class="scene">
          <die value="{{ bad_roll }}">{{ _("The die shows {number}.", number=bad_roll) }}</die>
          {# Translators: Not printed: a screen reader says it for a picture of the board. #}
          <board filled="1 3 4" roll="{{ bad_roll }}">{{ _("Hole {number} is filled, so every chip comes out of the holes.", number=bad_roll) if giant
                                        else _("Hole {number} is filled, so every penny comes out of the holes.", number=bad_roll) }}</board>
        </row>
        {# Translators: Heads a panel: the hole that was rolled already holds a piece. About 24 characters fit on a line. #}
        <h3>{{ _("{low} to {high}, hole filled", low=1, high=game.holes) }}</h3>
        {# Translators: What to do when the hole that was rolled is filled. #}
        <p class="grow">{{ _("Pick up <b>every chip</b> you can see, not just the one in that hole. The box stays shut.") if giant
                      else _("Pick up <b>every penny</b> you can see, not just the one in that hole. The box stays shut.") }}</p>
        {# Translators: The last line of the third panel. About 28 characters fit on a line. #}
        <p class="verdict caught">{{ _("Caught: your turn is over.") }}</p>
      </section>
    </row>
  </section>

  <row class="sides">
    <section class="grow">
      {# Translators: A heading: the choice after a safe roll. #}
      <h2>{{ _("Roll again or pass?") }}</h2>
      {# Translators: What each choice leaves for the next player. #}
      <p>{{ _("After a safe roll, you choose. Pass, and the next player faces the board just as you left it. Get caught, and they face empty holes; the box keeps its chips until the round is over.") if giant
       else _("After a safe roll, you choose. Pass, and the next player faces the board just as you left it. Get caught, and they face empty holes; the box keeps its pennies until the round is over.") }}</p>
    </section>
    <section class="grow">
      {# Translators: A heading. #}
      <h2>{{ _("Winning the round") }}</h2>
      <p>
        {# Translators: How a round is won, and how the next one starts. #}
        {{ _("Play your last chip, into an empty hole or with a {six}, and <b>you win at once</b>. For a new round, empty the box and the holes, and share out equal piles again.", six=game.drop_hole) if giant
      else _("Play your last penny, into an empty hole or with a {six}, and <b>you win at once</b>. For a new round, empty the box and the holes, and share out equal piles again.", six=game.drop_hole) }}
      </p>
    </section>
  </row>

  <section class="aside">
    {# Translators: A heading. It must be plain that this way of scoring is optional. #}
    <h2>{{ _("Optional: keep score over {rounds} rounds", rounds=game.rounds) }}</h2>
    {# Translators: The optional scoring, in brief. #}
    <p>{{ _("Agree on this before you play. The winner of a round scores {zero}, and everyone else scores the chips still in hand. Reset between rounds. <b>The lowest total wins.</b> Equal totals share a place, unless you agreed beforehand on an extra round for them.", zero=game.winner_score) if giant
     else _("Agree on this before you play. The winner of a round scores {zero}, and everyone else scores the pennies still in hand. Reset between rounds. <b>The lowest total wins.</b> Equal totals share a place, unless you agreed beforehand on an extra round for them.", zero=game.winner_score) }}</p>
  </section>

  <row class="sides">
    <row class="note">
      <icon name="chip"/>
      {# Translators: A note on the large edition of the game, which uses poker chips. #}
      <p class="grow">{{ _("<b>The Giant edition</b> is played with poker chips. Turns and scoring are the same in every edition.") if giant
                    else _("<b>Playing Penny Drop Giant?</b> Poker chips replace the pennies. Nothing else changes.") }}</p>
    </row>
    <row class="note">
      <icon name="warning"/>
      {# Translators: The safety note. State no age. #}
      <p class="grow">{{ _("<b>Small parts.</b> The chips and die are a choking hazard. Supervise children closely.") if giant
                    else _("<b>Small parts.</b> The coins and die are a choking hazard. Supervise children closely.") }}</p>
    </row>
  </row>

  {% include "parts/footer.xml" %}
</sheet>
