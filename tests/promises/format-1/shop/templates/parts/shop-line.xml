<p class="shop-line">{{ shop.name }} · {{ shop.address }}</p>
