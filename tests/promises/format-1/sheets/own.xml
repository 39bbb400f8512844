<sheet layout="flow" columns="1">
  <title>{{ _("Our sheet") }}</title>
  <header><row><icon name="emblem"/><h1>{{ _("Our sheet") }}</h1>{% if shop.logo %}<logo>Mill</logo>{% endif %}</row><hr/></header>
  <section>
    <h2>{{ title }} {{ date }} {{ ngettext("{count} coin", "{count} coins", pennies) }}</h2>
    <h3>{{ shop.name }} <i>at</i> <b>{{ shop.address }}</b></h3>
    <p class="mine">{{ "giant" if giant else "standard" }} {{ "large" if large_print else "small" }}</p>
    <ol><li>{{ game.fewest_players }} {{ game.most_players }} {{ game.pennies }} {{ game.other_pennies|first }} {{ game.holes }}
      {{ game.drop_hole }} {{ game.rounds }} {{ game.winner_score }} {{ game.year|number }}</li></ol>
    <ul><li>{{ risk(3)|percent }} {{ best_play().passes_from }} {{ (worked_turn()|last).hand }}</li></ul>
  </section>
  <row>
    <column><qr href="{{ links.video }}">Video</qr><p>{{ caption("video") }}</p></column>
    <die value="2">Two</die><board filled="2" roll="2">Caught</board><odds count="1">One in six</odds>
  </row>
  <table>
    <tr><th colspan="2" rowspan="1">{% if has_tables %}{{ table }}{% endif %}</th></tr>
    {% for seat in range(1, 3) %}
    <tr><td>{{ player(seat) }}</td><td>{% if fillable %}<field name="s{{ seat }}" type="number" sum="s1">Score</field>{% endif %}</td></tr>
    {% endfor %}
  </table>
  <footer><row><p class="grow">{{ page }}/{{ pages }}</p><ruler/></row></footer>
</sheet>
