{# Translators: The title of the full-page sheet for writing down scores. About 15 characters fit on a line. #}
{% set subtitle = _("Score sheet") %}
{% set seats, on_card, example = rows, false, 4 %}
<sheet class="score-sheet" layout="{{ 'flow' if large_print else 'page' }}" supports="names title date pennies fillable large-print rounds games with-rules">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>
  <header class="score-header">
    {% include "parts/masthead.xml" %}
    {# Translators: Labels the line for the day of the game. #}
    {% set date_label = _("Date") %}
    {% set date_line %}
      <p class="label">{{ date_label }}</p>
      <p class="write-in short">{{ date }}{% if fillable %}<field name="date">{{ date_label }}</field>{% endif %}</p>
    {% endset %}
    <row class="table-and-lines">
      {% if large_print and (title or date or has_tables or games > 1) %}
        <column class="grow tight">
          <row class="lines {{ '' if title else 'first-page-line' }}">{% include "parts/event-line.xml" %}</row>
          <row class="lines {{ '' if date else 'first-page-line' }}">{{ date_line }}</row>
        </column>
      {% else %}
        <row class="lines grow first-page-line">{% include "parts/event-line.xml" %}{{ date_line }}</row>
      {% endif %}
      {% if games > 1 %}{% include "parts/game-sign.xml" %}{% endif %}
      {% if has_tables %}{% include "parts/table-sign.xml" %}{% endif %}
    </row>
  </header>

  {% include "parts/score-table.xml" %}

  {% if large_print %}
    <p class="short-key">
      {# Translators: Begins the short key to the scoring in large print. It must be plain that scoring is optional. #}
      <b>{{ _("Optional scoring:") }}</b>
      {% include "parts/key/round-winner.xml" %}
      {% include "parts/key/others.xml" %}
      {% include "parts/key/match-winner.xml" %}
      {% include "parts/key/details.xml" %}
      {% if pennies %}({% include "parts/starting-hand.xml" %}){% endif %}
    </p>
  {% else %}
    <row class="lines">
      {# Translators: Labels the line for the name of the player who won the whole match. #}
      {% set winner = _("Winner") %}
      <p class="label">{{ winner }}</p>
      <p class="write-in last-line">{% if fillable %}<field name="winner">{{ winner }}</field>{% endif %}</p>
      {% if pennies %}<p class="facts fact-on-line">{% include "parts/starting-hand.xml" %}</p>{% endif %}
    </row>

    <row class="aside key score-key">
      <section class="key-rule">
        {# Translators: Heads the first of three short columns on scoring. It must be plain that scoring is optional. #}
        <h2 class="key-heading">{{ _("Keeping score is optional") }}</h2>
        <p>
          {# Translators: How one round ends, and how it is scored. Points are bad, and nobody is given any pieces. #}
          {{ _("A round ends when someone runs out of chips. That player scores {zero}. Everyone else scores a point for each chip they have left. Chips on the board or in the box don’t count.", zero=game.winner_score) if giant
        else _("A round ends when someone runs out of pennies. That player scores {zero}. Everyone else scores a point for each penny they have left. Pennies on the board or in the box don’t count.", zero=game.winner_score) }}
          {{ addition("Reset between rounds.") }}
        </p>
      </section>
      <section class="key-example">
        {# Translators: Heads the second column. #}
        <h2 class="key-heading">{{ _("For example") }}</h2>
        {# Translators: An example of scoring. {count} is 4. #}
        <p>{{ _("You run out, so you write {zero}. A friend with {count} chips left writes {count}.", zero=game.winner_score, count=example) if giant
         else _("You run out, so you write {zero}. A friend with {count} pennies left writes {count}.", zero=game.winner_score, count=example) }}</p>
        <row class="coins">
          {% for piece in range(example) %}<icon class="coin" name="{{ 'chip' if giant else 'penny' }}"/>{% endfor %}
        </row>
      </section>
      <section class="key-end">
        {# Translators: Heads the third column. {count} is from 1 to 7, and usually 5. #}
        <h2 class="key-heading">{{ ngettext("After {count} round", "After {count} rounds", rounds, rounds=rounds) }}</h2>
        <p>
          {# Translators: Who wins the match, and what happens on a tie. A tiebreaker is an extra round for the tied players. You: the whole table. #}
          {{ _("<b>The lowest total wins.</b> Tied players share a place, unless you agreed beforehand on a tiebreaker round.") }}
          {# Translators: A note on the large edition of the game, which uses poker chips. You: the whole table. #}
          {% if not giant %}<i>{{ _("Playing Penny Drop Giant? Count chips instead of pennies.") }}</i>{% endif %}
        </p>
      </section>
    </row>
  {% endif %}

  {% include "parts/footer.xml" %}
</sheet>
