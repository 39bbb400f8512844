{# Translators: The title of the rules sheet. About 15 characters fit on a line. #}
{% set subtitle = _("How to play") %}
{% set safe_roll, six, bad_roll = 3, game.drop_hole, 4 %}
{# Translators: The last line of two of the three panels: this roll did no harm. About 26 characters fit on a line. You: one player. #}
{% set safe = _("Safe: roll again or pass.") %}
{% macro outcome(roll, filled, picture, heading, words, verdict, is_safe) %}
  <section class="outcome {{ '' if is_safe else 'bad-outcome' }}">
    {% set scene %}
      <row class="outcome-scene">
        {# Translators: Not printed: a screen reader says it for the picture of a die. #}
        <die value="{{ roll }}">{{ _("The die shows {number}.", number=roll) }}</die>
        <board filled="{{ filled }}" roll="{{ roll }}" box="{{ 'empty' if is_safe else 'used' }}">{{ picture }}</board>
      </row>
    {% endset %}
    {% if large_print %}
      <row class="outcome-words beside">{{ scene }}<column class="grow"><h3>{{ heading }}</h3><p>{{ words }}</p></column></row>
    {% else %}
      <column class="outcome-words">{{ scene }}<h3>{{ heading }}</h3><p>{{ words }}</p></column>
    {% endif %}
    <row class="outcome-verdict {{ '' if is_safe else 'bad-verdict' }}">
      <icon class="verdict-sign" name="{{ 'safe' if is_safe else 'caught' }}"/>
      <p class="grow">{{ verdict }}</p>
    </row>
  </section>
{% endmacro %}
{% set notes %}
  <row class="line-note">
    <icon class="note-sign" name="chip"/>
    {# Translators: A note on the large edition of the game, which uses poker chips. #}
    <p class="grow">{{ _("<b>The Giant edition</b> is played with poker chips. Turns and scoring are the same in every edition.") if giant
                  else _("<b>Playing Penny Drop Giant?</b> Poker chips replace the pennies. Nothing else changes.") }}</p>
  </row>
  <row class="line-note">
    <icon class="note-sign" name="warning"/>
    {# Translators: The safety note. State no age, and claim no more than this. #}
    <p class="grow">{{ _("<b>Small parts:</b> the chips and the die. Play needs suitable supervision.") if giant
                  else _("<b>Small parts:</b> the coins and the die. Play needs suitable supervision.") }}</p>
  </row>
{% endset %}
{% set video %}
  {# Translators: Under a QR code that opens a search for a video of the rules. Two lines of about 20 characters. #}
  {% set words = caption("video") or addition("Find the rules video") %}
  <column class="code video-code">
    {# Translators: Not printed: a screen reader says it for a QR code. {caption} is the words under the code. #}
    <qr href="{{ links.video }}">{{ addition("QR code: {caption}", caption=words) or links.video }}</qr>
    <p class="even">{{ words }}</p>
  </column>
{% endset %}
<sheet class="rules rules-page" layout="{{ 'flow' if large_print else 'page' }}" supports="large-print">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>
  {% include "parts/masthead.xml" %}

  <row class="sides">
    <column class="intro">
      {# Translators: The aim of the game, in large type. It must say what runs out. You: one player. #}
      <p class="aim">{{ _("Be the first to run out of chips.") if giant else _("Be the first to run out of pennies.") }}</p>
      {# Translators: Follows the aim. The number of players is only a recommendation. #}
      <p class="even">{{ _("Push your luck, but know when to stop. Best with {fewest} to {most} players.",
              fewest=game.fewest_players, most=game.most_players) }}</p>
    </column>
    <section class="grow">
      {# Translators: A heading: getting ready to play. #}
      <h2>{{ _("Set up") }}</h2>
      <ol>
        {# Translators: The first step of setting up. It introduces the board and the box. You: the whole table. #}
        <li>{{ _("Put out one six-sided die and the board: an empty box with a lid that has holes {low} to {six}.", low=1, six=game.drop_hole) }}</li>
        {# Translators: The second step: the pieces that each player starts with. You: the whole table. #}
        <li>{{ _("Take <b>{usual} chips</b> each, or all agree on {one} or {other}.",
                 usual=game.pennies, one=game.other_pennies[0], other=game.other_pennies[1]) if giant
          else _("Bring your own <b>{usual} pennies</b> each, or all agree on {one} or {other}.",
                 usual=game.pennies, one=game.other_pennies[0], other=game.other_pennies[1]) }}</li>
        {# Translators: The third step. No official rule covers a tie, so that part must stay a suggestion. #}
        <li>{{ _("Everyone rolls once. The highest starts, and play goes clockwise. For a tie, we suggest rolling again.") }}</li>
      </ol>
    </section>
  </row>

  {# The three outcomes start a new page in large print, which leaves room for these on the first. #}
  {% if large_print %}{{ notes }}{{ video }}{% endif %}

  <section class="together">
    {# Translators: A heading: what a player does when it is their go. #}
    <h2>{{ _("On your turn") }}</h2>
    {# Translators: Introduces the three panels that show what a roll can do, and explains the word for passing. #}
    <p class="lead-in">{{ _("<b>You must roll at least once.</b> Look at the hole with the number you rolled. After a safe roll you may roll again, or <b>pass</b>, which ends your turn.") }}</p>
    <row class="panels">
      {# Translators: Not printed: a screen reader says it for a picture of the board. #}
      {% set picture = _("A chip goes into empty hole {number}.", number=safe_roll) if giant
                  else _("A penny goes into empty hole {number}.", number=safe_roll) %}
      {# Translators: Heads a panel: the hole that was rolled is one of 1 to 5, and holds nothing. About 24 characters fit on a line. #}
      {% set heading = _("That hole is empty", low=1, high=game.holes) %}
      {# Translators: What to do when the hole that was rolled is empty. #}
      {% set words = _("Put one of your chips in it. Holes {low} to {high} each hold one chip.", low=1, high=game.holes) if giant
                else _("Put one of your pennies in it. Holes {low} to {high} each hold one penny.", low=1, high=game.holes) %}
      {{ outcome(safe_roll, "1 4", picture, heading, words, safe, true) }}

      {# Translators: Not printed: a screen reader says it for a picture of the board. #}
      {% set picture = _("A chip falls through hole {six} into the box.", six=game.drop_hole) if giant
                  else _("A penny falls through hole {six} into the box.", six=game.drop_hole) %}
      {# Translators: Heads a panel. About 24 characters fit on a line. #}
      {% set heading = _("You rolled a {six}", six=game.drop_hole) %}
      {# Translators: What to do on a six. It is the piece that is out of the round, not the player. You: one player. #}
      {% set words = _("Drop a chip through hole {six} into the box, out of the round. That hole never fills, so another {six} is safe too.", six=game.drop_hole) if giant
                else _("Drop a penny through hole {six} into the box, out of the round. That hole never fills, so another {six} is safe too.", six=game.drop_hole) %}
      {{ outcome(six, "1 4", picture, heading, words, safe, true) }}

      {# Translators: Not printed: a screen reader says it for a picture of the board. #}
      {% set picture = _("Hole {number} is filled, so every chip comes out of the holes.", number=bad_roll) if giant
                  else _("Hole {number} is filled, so every penny comes out of the holes.", number=bad_roll) %}
      {# Translators: Heads a panel: the hole that was rolled already holds a piece. About 24 characters fit on a line. #}
      {% set heading = _("That hole is filled", low=1, high=game.holes) %}
      {# Translators: What to do when the hole that was rolled is filled. #}
      {% set words = _("Take <b>all the chips in holes {low} to {high}</b> and add them to your own. The box stays shut.", low=1, high=game.holes) if giant
                else _("Take <b>all the pennies in holes {low} to {high}</b> and add them to your own. The box stays shut.", low=1, high=game.holes) %}
      {# Translators: The last line of the third panel. About 26 characters fit on a line. #}
      {{ outcome(bad_roll, "1 3 4", picture, heading, words, _("Caught: your turn is over."), false) }}
    </row>
  </section>

  <row class="sides together">
    <section class="grow">
      {# Translators: A heading: the choice after a safe roll. You: one player. #}
      <h2>{{ _("Roll again or pass?") }}</h2>
      {# Translators: What each choice leaves for the next player. #}
      <p>{{ _("After a safe roll, you choose. Pass, and the next player faces the board just as you left it. Get caught, and they face empty holes; the box keeps its chips until the round is over.") if giant
       else _("After a safe roll, you choose. Pass, and the next player faces the board just as you left it. Get caught, and they face empty holes; the box keeps its pennies until the round is over.") }}</p>
    </section>
    <section class="grow">
      {# Translators: A heading. #}
      <h2>{{ _("Winning the round") }}</h2>
      <p>
        {# Translators: How a round is won, and how the next one starts. You: one player, but the whole table in the last sentence. #}
        {{ _("Play your last chip, into an empty hole or with a {six}, and <b>you win at once</b>. For a new round, empty the box and the holes, and share out equal piles again.", six=game.drop_hole) if giant
      else _("Play your last penny, into an empty hole or with a {six}, and <b>you win at once</b>. For a new round, empty the box and the holes, and share out equal piles again.", six=game.drop_hole) }}
      </p>
    </section>
  </row>

  <row class="sides rules-end">
    <column class="grow rules-notes">
      <section class="ruled-aside">
        {# Translators: A heading. It must be plain that this way of scoring is optional. #}
        <h2 class="aside-heading">{{ _("Optional: keep score over {rounds} rounds", rounds=game.rounds) }}</h2>
        {# Translators: The optional scoring, in brief. You: the whole table. #}
        <p>{{ _("Agree on this before you play. The winner of a round scores {zero}; everyone else scores a point for each chip they have left. Reset between rounds. <b>The lowest total wins.</b> Equal totals share a place, unless you agreed beforehand on an extra round for them.", zero=game.winner_score) if giant
         else _("Agree on this before you play. The winner of a round scores {zero}; everyone else scores a point for each penny they have left. Reset between rounds. <b>The lowest total wins.</b> Equal totals share a place, unless you agreed beforehand on an extra round for them.", zero=game.winner_score) }}</p>
      </section>
      {% if not large_print %}{{ notes }}{% endif %}
    </column>
    {% if not large_print %}{{ video }}{% endif %}
  </row>

  {% include "parts/footer.xml" %}
</sheet>
