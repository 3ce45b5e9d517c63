add_library(kite
  api/names_api.cpp api/preset_api.cpp api/save_api.cpp api/world_api.cpp
  preset/parameters.cpp preset/preset_json.cpp
  step/choose_side.cpp step/choose_state.cpp step/face.cpp step/keep_space.cpp step/move.cpp step/notice.cpp
  step/observe.cpp step/party.cpp step/perceive.cpp step/place_slot.cpp step/settle.cpp step/steer.cpp step/step.cpp
  step/give_room.cpp step/walk_trail.cpp
  walls/find_way.cpp walls/fit_slot.cpp walls/rest_spot.cpp walls/slide.cpp)
add_library(kite::kite ALIAS kite)

target_include_directories(kite PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
kite_share_folders(kite PRIVATE follow text)
target_link_libraries(kite PRIVATE $<BUILD_INTERFACE:${KITE_GLM}> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_compile_definitions(kite PRIVATE KITE_VERSION="${PROJECT_VERSION}"
  $<$<BOOL:${BUILD_SHARED_LIBS}>:KITE_BUILDING_SHARED>)
set_target_properties(kite PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
  POSITION_INDEPENDENT_CODE ON)
kite_compile_options(kite)
