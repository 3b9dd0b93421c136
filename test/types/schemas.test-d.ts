// Has the compiler check the schemas that live with the generator against the types that they claim.
import '../../scripts/schemas/documents.js';
