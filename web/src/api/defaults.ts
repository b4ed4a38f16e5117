// Made by `npm run types`. Do not edit.
/** What the file format means by a field that is left out. */
export const DEFAULTS = {
  "side": "party",
  "level": 1,
  "hit_die": 8,
  "max_hp": 10,
  "ac": 10,
  "speed": 30,
  "cells": 12
};

export const USUAL_SCORES = {
  "str": 10,
  "dex": 10,
  "con": 10,
  "int": 10,
  "wis": 10,
  "cha": 10
};
