#!/usr/bin/env node
import '../build/thrum.js';
