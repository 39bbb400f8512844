{# Translators: The title of the full-page sheet for writing down scores. About 15 characters fit on a line. #}
{% set subtitle = _("Score sheet") %}
{% set seats, on_card, example = game.most_players, false, 4 %}
<sheet class="score-sheet" layout="{{ 'flow' if large_print else 'page' }}" supports="names title date pennies fillable large-print">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>
  {% include "parts/masthead.xml" %}

  {# Translators: Labels the line for the day of the game. #}
  {% set date_label = _("Date") %}
  {% set date_line %}
    <p class="label">{{ date_label }}</p>
    <p class="write-in short">{{ date }}{% if fillable %}<field name="date">{{ date_label }}</field>{% endif %}</p>
  {% endset %}
  {% set table_number %}
    {% if has_tables %}<p class="table-number">{% include "parts/table-number.xml" %}</p>{% endif %}
  {% endset %}
  {% if large_print %}
    <row class="lines">{% include "parts/event-line.xml" %}</row>
    <row class="lines">{{ date_line }}{{ table_number }}</row>
  {% else %}
    <row class="lines">{% include "parts/event-line.xml" %}{{ date_line }}{{ table_number }}</row>
  {% endif %}

  {% include "parts/score-table.xml" %}

  <row class="lines">
    {# Translators: Labels the line for the name of the player who won the whole match. #}
    {% set winner = _("Winner") %}
    <p class="label">{{ winner }}</p>
    <p class="write-in last-line">{% if fillable %}<field name="winner">{{ winner }}</field>{% endif %}</p>
    {% if pennies %}<p class="facts">{% include "parts/starting-hand.xml" %}</p>{% endif %}
  </row>

  <column class="aside key-box">
    <row class="key">
      <section class="grow">
        {# Translators: Heads the first of three short columns on scoring. #}
        <h2 class="key-heading">{{ _("After each round") }}</h2>
        {# Translators: How one round is scored. #}
        <p>{{ _("The winner scores {zero}. Everyone else scores the chips still in hand. Those on the board or in the box count for nobody.", zero=game.winner_score) if giant
         else _("The winner scores {zero}. Everyone else scores the pennies still in hand. Those on the board or in the box count for nobody.", zero=game.winner_score) }}</p>
      </section>
      <section class="grow">
        {# Translators: Heads the second column. #}
        <h2 class="key-heading">{{ _("For example") }}</h2>
        {# Translators: An example of scoring. {count} is 4. #}
        <p>{{ _("You empty your hand and write {zero}. A friend still holding {count} chips writes {count}.", zero=game.winner_score, count=example) if giant
         else _("You empty your hand and write {zero}. A friend still holding {count} pennies writes {count}.", zero=game.winner_score, count=example) }}</p>
        <row class="coins">
          {% for piece in range(example) %}<icon class="coin" name="{{ 'chip' if giant else 'penny' }}"/>{% endfor %}
        </row>
      </section>
      <section class="grow">
        {# Translators: Heads the third column. #}
        <h2 class="key-heading">{{ _("After {rounds} rounds", rounds=game.rounds) }}</h2>
        {# Translators: Who wins the match, and what happens on a tie. #}
        <p>{{ _("<b>The lowest total wins.</b> Equal totals share a place, unless you agreed beforehand on an extra round for them.") }}</p>
      </section>
    </row>
    {% if not giant %}
      {# Translators: A note on the large edition of the game, which uses poker chips. #}
      <p class="fine key">{{ _("Playing Penny Drop Giant? Count chips instead of pennies.") }}</p>
    {% endif %}
  </column>

  {% include "parts/footer.xml" %}
</sheet>
