ws_core_module(store document.cpp history.cpp presets.cpp recipe.cpp session.cpp shelf.cpp)
