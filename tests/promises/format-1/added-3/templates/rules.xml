{# Translators: The title of the rules sheet. About 15 characters fit on a line. #}
{% set subtitle %}{{ title }}{{ " · " if title else "" }}{{ _("Official rules") }}{% endset %}
{% set notes %}
  <row class="line-note">
    <icon class="note-sign" name="chip"/>
    {# Translators: A note on the large edition of the game, which uses poker chips. #}
    <p class="grow">{{ _("<b>The Giant edition</b> is played with poker chips, by the same turn rules.") if giant
                  else _("<b>Penny Drop Giant</b> is played with poker chips. The turn rules are the same.") }}</p>
  </row>
  {% include "parts/rules/small-parts.xml" %}
{% endset %}
{% set video %}
  {% if "video" in searches %}
    {# Translators: Under a QR code that opens a search for a video of the rules. Two lines of about 20 characters. #}
    {% set words = caption("video") or addition("Find the rules video") %}
  {% else %}
    {# Translators: Under a QR code that opens the video of the rules itself. Two lines of about 20 characters. #}
    {% set words = caption("video") or addition("Watch the rules video") %}
  {% endif %}
  <column class="code video-code">
    {# Translators: Not printed: a screen reader says it for a QR code. {caption} is the words under the code. #}
    <qr href="{{ links.video }}">{{ addition("QR code: {caption}", caption=words) or links.video }}</qr>
    <p class="even">{{ words }}</p>
  </column>
{% endset %}
<sheet class="rules rules-page" layout="{{ 'flow' if large_print else 'page' }}" supports="large-print title">
  <title>{% include "parts/game-name.xml" %} – {{ subtitle }}</title>
  {% include "parts/masthead.xml" %}

  <row class="sides">
    <column class="intro">
      {% include "parts/rules/aim.xml" %}
    </column>
    <section class="grow">
      {% include "parts/rules/set-up.xml" %}
    </section>
  </row>

  <section class="{{ '' if large_print else 'together' }}">
    {% include "parts/rules/turn.xml" %}
  </section>

  <row class="sides {{ '' if large_print else 'together' }}">
    <section class="grow">
      {% include "parts/rules/passing.xml" %}
    </section>
    <section class="grow">
      {% include "parts/rules/winning.xml" %}
    </section>
  </row>

  <row class="sides rules-end">
    <column class="grow rules-notes">
      <section class="ruled-aside">
        {# Translators: A heading. It must be plain that this way of scoring is optional. #}
        <h2 class="aside-heading">{{ _("Optional: keep score over {rounds} rounds", rounds=game.rounds) }}</h2>
        {# Translators: The optional scoring, in brief. You: the whole table. #}
        <p>{{ _("Agree on this before you play. The winner of a round scores {zero}; everyone else scores a point for each chip in hand. Those on the board or in the box do not count. Reset between rounds. <b>The lowest total wins.</b> Equal totals share a place, unless you agreed beforehand on an extra round for them.", zero=game.winner_score) if giant
         else _("Agree on this before you play. The winner of a round scores {zero}; everyone else scores a point for each penny in hand. Those on the board or in the box do not count. Reset between rounds. <b>The lowest total wins.</b> Equal totals share a place, unless you agreed beforehand on an extra round for them.", zero=game.winner_score) }}</p>
      </section>
      {% if not large_print %}{{ notes }}{% endif %}
    </column>
    {% if not large_print %}{{ video }}{% endif %}
  </row>

  {% set over_credit %}{% include "parts/unchecked.xml" %}{% endset %}
  {% set has_own_credit = large_print %}
  {% if large_print %}
    <row class="beside together">
      <column class="grow rules-notes">{{ notes }}<column>{{ over_credit }}{% include "parts/credit.xml" %}</column></column>
      {{ video }}
    </row>
  {% endif %}
  {% include "parts/footer.xml" %}
</sheet>
