{# Translators: A heading. #}
<h2 class="{{ heading_style|default('') }}">{{ _("Winning the round") }}</h2>
<p>
  {# Translators: How a round is won, and how the next one starts. You: one player, but the whole table in the last sentence. #}
  {{ _("Play your last chip, into an empty hole or with a {six}, and <b>you win at once</b>. For a new round, empty the box and the holes, and share out equal piles again.", six=game.drop_hole) if giant
else _("Play your last penny, into an empty hole or with a {six}, and <b>you win at once</b>. For a new round, empty the box and the holes, and share out equal piles again.", six=game.drop_hole) }}
</p>
