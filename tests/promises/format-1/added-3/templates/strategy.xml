{# Translators: The title of the sheet of advice. About 15 characters fit on a line. #}
{% set subtitle = _("Odds and tactics") %}
{% set best = best_play() %}
{% set counts = range(game.holes + 1) %}
{% macro step(number, now, picture, words, is_safe=true) %}
  <column class="panel {{ '' if is_safe else 'bad-outcome' }}">
    <row class="scene">
      <column class="step">
        <p class="step-number">{{ number|number }}.</p>
        {# Translators: Not printed: a screen reader says it for the picture of a die. #}
        <die value="{{ now.roll }}">{{ _("The die shows {number}.", number=now.roll) }}</die>
      </column>
      <board filled="{{ now.filled }}" roll="{{ now.roll }}" box="{{ now.box }}">{{ picture }}</board>
    </row>
    <p>{{ words }}</p>
  </column>
{% endmacro %}
<sheet class="strategy strategy-page" supports="">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>
  {% include "parts/masthead.xml" %}

  <section>
    {# Translators: A heading, over a table of the risk of a take-back. #}
    <h2>{{ _("The risk in your next roll") }}</h2>
    <table>
      <tr class="heads">
        {# Translators: Heads a row: how many holes hold a piece. About 20 characters fit on a line. #}
        <th class="risk-head">{{ _("Occupied holes") }}</th>
        {% for count in counts %}<th class="risk-column">{{ count|number }}</th>{% endfor %}
      </tr>
      <tr>
        {# Translators: Heads a row of pictures of the die's faces, where the bad ones are dark. Two lines of about 20 characters. #}
        <th class="risk-head">{{ _("Take-back rolls (dark)") }}</th>
        {# Translators: Not printed: a screen reader says it for a picture. {count} runs from 0 to 5. #}
        {% for count in counts %}<td><odds count="{{ count }}">{{ _("Take-back rolls: {count} in {faces}.", count=count, faces=game.drop_hole) }}</odds></td>{% endfor %}
      </tr>
      <tr>
        {# Translators: Heads a row of fractions and percentages. About 22 characters fit on a line. #}
        <th class="risk-head">{{ _("Risk of a take-back") }}</th>
        {% for count in counts %}<td class="caught-chance"><p>{{ count|number }}/{{ game.drop_hole|number }}</p><p class="risk-percent">{{ risk(count)|percent }}</p></td>{% endfor %}
      </tr>
      {# Translators: Heads a row of percentages. About 22 characters fit on a line. #}
      {% set safe_chance = addition("Chance of a safe roll") %}
      {% if safe_chance %}
        <tr>
          <th class="risk-head">{{ safe_chance }}</th>
          {% for count in counts %}<td class="safe-chance">{{ (1 - risk(count))|percent }}</td>{% endfor %}
        </tr>
      {% endif %}
    </table>
  </section>

  <row class="sides">
    <section class="grow">
      {# Translators: A heading: the choice after a safe roll. #}
      <h2>{{ _("Roll again or pass?") }}</h2>
      {# Translators: What to weigh up besides the table. #}
      <p>{{ _("The table shows one roll’s risk, not your chance of winning. Count your hand: with one chip left, any safe roll wins. Think of the next player too: if you pass, they inherit the risk, and after a take-back they have a clear board.") if giant
       else _("The table shows one roll’s risk, not your chance of winning. Count your hand: with one penny left, any safe roll wins. Think of the next player too: if you pass, they inherit the risk, and after a take-back they have a clear board.") }}</p>
    </section>
    <section class="grow">
      {# Translators: A heading: the best way to play when there are just two players. #}
      <h2>{{ _("Best play for two") }}</h2>
      {# Translators: Our computed advice. {few} is 1 and {many} is 2. {share} is 55%. #}
      <p>{{ _("<b>Roll</b> with at most {few} hole occupied. <b>Pass</b> with {many} or more, but roll at {many} if either of you has just one chip. If both play so, the starter wins {share} of rounds.", few=best.rolls_up_to, many=best.passes_from, share=best.starter_wins|percent) if giant
       else _("<b>Roll</b> with at most {few} hole occupied. <b>Pass</b> with {many} or more, but roll at {many} if either of you has just one penny. If both play so, the starter wins {share} of rounds.", few=best.rolls_up_to, many=best.passes_from, share=best.starter_wins|percent) }}</p>
      {# Translators: It must be plain that the advice is ours and promises nothing. #}
      <p class="fine">{{ _("This is our own calculation, not an official rule or a guarantee.") }}</p>
    </section>
  </row>

  <section>
    {# Translators: A heading, over three pictures of one example turn. #}
    <h2>{{ _("One turn, step by step") }}</h2>
    <row class="panels">
      {% set first, second, third = worked_turn() %}
      {# Translators: Not printed: a screen reader says it for a picture of the board. #}
      {% set pictures = [
        _("A chip goes into empty hole {number}.", number=first.roll) if giant
          else _("A penny goes into empty hole {number}.", number=first.roll),
        _("A chip falls through hole {six} into the box.", six=game.drop_hole) if giant
          else _("A penny falls through hole {six} into the box.", six=game.drop_hole),
        _("Hole {number} is occupied, so every chip comes out of the holes.", number=third.roll) if giant
          else _("Hole {number} is occupied, so every penny comes out of the holes.", number=third.roll),
      ] %}
      {# Translators: The first roll of the example. {hole} is 2 and {after} is 11. #}
      {{ step(1, first, pictures[0],
              _("With {before} in hand, you roll a {hole} and fill that hole. <b>{after} left.</b>",
                before=game.pennies, hole=first.roll, after=first.hand)) }}
      {# Translators: The second roll of the example. {after} is 10. #}
      {{ step(2, second, pictures[1],
              _("You roll a {six} and drop a chip into the box. <b>{after} left.</b>", six=game.drop_hole, after=second.hand) if giant
         else _("You roll a {six} and drop a penny into the box. <b>{after} left.</b>", six=game.drop_hole, after=second.hand)) }}
      {# Translators: The third roll of the example. {hole} is 2 and {after} is 11. #}
      {{ step(3, third, pictures[2],
              _("Another {hole}! Take back the one chip on the board. <b>{after} in hand, turn over.</b>", hole=third.roll, after=third.hand) if giant
         else _("Another {hole}! Take back the one penny on the board. <b>{after} in hand, turn over.</b>", hole=third.roll, after=third.hand), false) }}
    </row>
  </section>

  <section class="ruled-aside">
    {# Translators: Heads five rulings on questions that come up at the table. #}
    <h2>{{ _("To settle an argument") }}</h2>
    <ol>
      {# Translators: The first ruling. #}
      <li>{{ _("<b>A {six} after a {six}</b> is safe every time, and one more chip drops.", six=game.drop_hole) if giant
        else _("<b>A {six} after a {six}</b> is safe every time, and one more penny drops.", six=game.drop_hole) }}</li>
      {# Translators: The second ruling. #}
      <li>{{ _("<b>A take-back</b> is all the chips in the holes, not just the one that you hit.") if giant
        else _("<b>A take-back</b> is all the pennies in the holes, not just the one that you hit.") }}</li>
      {# Translators: The third ruling. #}
      <li>{{ _("<b>You cannot pass</b> before your first roll.") }}</li>
      {# Translators: The fourth ruling. #}
      <li>{{ _("<b>Your last chip</b> wins at once, on an empty hole or a {six}.", six=game.drop_hole) if giant
        else _("<b>Your last penny</b> wins at once, on an empty hole or a {six}.", six=game.drop_hole) }}</li>
      {# Translators: The fifth ruling. #}
      <li>{{ _("<b>After a take-back</b>, the next player faces empty holes. The box keeps its chips until the round is over.") if giant
        else _("<b>After a take-back</b>, the next player faces empty holes. The box keeps its pennies until the round is over.") }}</li>
    </ol>
  </section>

  {% set over_credit %}{% include "parts/unchecked.xml" %}{% endset %}
  {% include "parts/footer.xml" %}
</sheet>
