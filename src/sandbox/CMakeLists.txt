add_custom_target(kite-sandbox)
