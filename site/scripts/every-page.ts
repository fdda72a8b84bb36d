import '../../components/pairs-navbar/define.js';
import { submitAll } from './submit-waiting.js';

void submitAll();
